"""`rulebridge explain`"""

from collections.abc import Iterable
from itertools import islice
from os.path import exists
from typing import Annotated

from typer import Argument, Option

from rulebridge.cli.options import Coref, Inputs, Lang, Lexicons, Rules
from rulebridge.errors import RulebridgeError


def explain(
    phrase: Annotated[str, Argument(help="The words of a mention, or its head.")],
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
) -> None:
    """Show how a phrase was parsed, and what each rule made of it."""
    from rulebridge.cli.accounts import show_explanation
    from rulebridge.cli.terminal import console, counted
    from rulebridge.document import Document
    from rulebridge.dsl import declared_language
    from rulebridge.formats import Reading
    from rulebridge.formats.language import language_of
    from rulebridge.runs import Corpus, Run
    from rulebridge.workbench.explanation import Explanation, in_document, occurrences

    if text is not None and inputs:
        raise RulebridgeError("give either --text or input files, not both")
    if inputs and len(inputs) == 1 and f" {phrase}".lower() in f" {inputs[0]}".lower() and " " in str(inputs[0]):
        text = None if exists(inputs[0]) else str(inputs[0])  # noqa: PTH110 (a sentence may be too long for a path)
    job = Run(tuple(inputs or ()), rules, lang, lexicons, coref)
    resolver = job.resolver()
    readings: Iterable[Reading]
    if text is None:
        readings = in_document(Corpus(job.files(), lang), doc)
    else:
        readings = [Reading(Document("text", text, lang or declared_language(rules) or language_of(text)))]
    found = list(islice(occurrences(phrase, readings, resolver, gold_anaphors), nth + 1))
    if len(found) < nth:
        raise RulebridgeError(f"--nth is {nth}, but '{phrase}' occurs {counted(len(found), 'time')}")
    show_explanation(Explanation(*found[nth - 1], antecedent, oracle), gold_anaphors)
    if len(found) > nth:
        console.print(f"The phrase occurs again; see that with --nth {nth + 1}, or name a document with --doc.")
