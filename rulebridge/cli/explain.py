"""`rulebridge explain`"""

from itertools import islice
from os.path import exists
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from rulebridge.cli.options import Coref, FeatureFiles, Inputs, Lang, Lexicons, Rules
from rulebridge.core.errors import RulebridgeError


def explain(
    phrase: Annotated[str, Argument(metavar="PHRASE", help="The words of a mention, or its head.")],
    inputs: Inputs = None,
    text: Annotated[str | None, Option(help="A few sentences, in place of an input file.")] = None,
    lang: Lang = None,
    rules: Rules = "default",
    lexicons: Lexicons = None,
    coref: Coref = None,
    antecedent: Annotated[
        str | None, Option(metavar="PHRASE", help="Follow this candidate.  [default: the gold antecedent]")
    ] = None,
    doc: Annotated[str | None, Option(metavar="ID", help="Look in this document only.")] = None,
    nth: Annotated[int, Option(min=1, metavar="N", help="Take the Nth occurrence of the phrase.")] = 1,
    oracle: Annotated[int, Option(min=1, metavar="N", help="Show this many candidates.")] = 5,
    gold_anaphors: Annotated[bool, Option("--gold-anaphors", help="As in a run with --gold-anaphors.")] = False,
    feature_files: FeatureFiles = None,
) -> None:
    """Show how a phrase was parsed, and what each rule made of it."""
    from rulebridge.cli.explanation import show_explanation
    from rulebridge.cli.terminal import console, show_notes, step_bars
    from rulebridge.core.display import counted
    from rulebridge.runs import Corpus, Run
    from rulebridge.workbench.explanation import Explanation, in_document, occurrences, typed_text

    if text is not None and inputs:
        raise RulebridgeError("give either --text or input files, not both")
    if inputs and _is_typed_text(inputs, phrase):
        text, inputs = str(inputs[0]), None
    job = Run(tuple(inputs or ()), rules, lang, lexicons, coref)
    resolver, corpus = job.resolver(), Corpus(job.files() if text is None else [], lang)
    readings = in_document(corpus, doc) if text is None else [typed_text(text, resolver)]
    try:
        with step_bars():
            found = list(islice(occurrences(phrase, readings, resolver, gold_anaphors), nth + 1))
    finally:
        if corpus.share_read:  # else the error names the files
            show_notes({"unread": corpus.notes.unread})
    if len(found) < nth:
        raise RulebridgeError(f"--nth is {nth}, but '{phrase}' occurs {counted(len(found), 'time')}")
    show_explanation(Explanation(*found[nth - 1], antecedent, oracle), gold_anaphors)
    if len(found) > nth:
        console.print(f"The phrase occurs again; see that with --nth {nth + 1}, or name a document with --doc.")
    raise Exit(2 if corpus.notes.unread else 0)


def _is_typed_text(inputs: list[Path], phrase: str) -> bool:
    """Whether the one input is a sentence that holds the phrase, given without `--text`."""
    text = str(inputs[0])
    holds_phrase = " " in text and f" {phrase}".lower() in f" {text}".lower()
    return len(inputs) == 1 and holds_phrase and not exists(text)  # noqa: PTH110 (it may be too long for a path)
