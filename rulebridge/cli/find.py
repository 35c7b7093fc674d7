"""`rulebridge find`"""

import os
import re
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Exit, Option

from rulebridge.cli.options import Coref, FeatureFiles, Lang, Lexicons, Models, one_of
from rulebridge.core.errors import RulebridgeError

if TYPE_CHECKING:
    from rulebridge.workbench.concordance import Concordance, MentionCounts

LIKE_A_PATH = re.compile(r"-|\S*[/\\]\S*|\S+\.(txt|conll\w*|jsonl|tsv|spacy)", re.IGNORECASE)
MAX_GROUPS = 30


def find(
    arguments: Annotated[
        list[str], Argument(metavar="CONDITION|INPUT", help="Lines as under 'anaphor:', then files or folders.")
    ],
    lang: Lang = None,
    lexicons: Lexicons = None,
    coref: Coref = None,
    show: Annotated[list[str] | None, Option(metavar="FEATURE", help="Show its value. Repeatable.")] = None,
    by: Annotated[str | None, Option(metavar="FEATURE", help="Count the matches by its value.")] = None,
    only: Annotated[
        str | None, one_of(Literal["gold", "other"], "--only", "List only gold anaphors, or the others.")
    ] = None,
    model: Models = None,
    rules: Annotated[
        str | None, Option(metavar="NAME|FILE", help="Find mentions as this rule set does, and use its definitions.")
    ] = None,
    limit: Annotated[int, Option(min=0, metavar="N", help="List this many matches; all are counted.")] = 20,
    feature_files: FeatureFiles = None,
) -> None:
    """List the mentions that meet all the conditions, and the share that are gold anaphors."""
    from rulebridge.cli.terminal import progress_bar, show_notes
    from rulebridge.resolver import HERE, Resolver, batches
    from rulebridge.runs import Corpus, Run
    from rulebridge.workbench.concordance import Concordance, Query

    conditions, inputs = _split(arguments)
    found = Concordance(Query(conditions, show or (), by, model or (), only == "gold" if only else None, limit, rules))
    resolver, corpus = (
        Resolver(lexicons=lexicons, coref=coref, home=HERE),
        Corpus(Run(inputs, lang=lang, lexicons=lexicons).files(), lang),
    )
    with progress_bar("Searching") as progress:
        for batch in batches(corpus):
            loader = resolver.loader(batch[0].document.language)
            found.query.parsed(loader)  # so that a faulty condition is reported before the text is parsed
            found.add(resolver.answers(batch, loader.rule_set(rules).analyser if rules else None), loader)
            progress(corpus.share_read)
    if only and not found.is_labelled:
        raise RulebridgeError("--only needs input with gold links, and this has none")
    show_concordance(found)
    show_notes({"unread": corpus.notes.unread})
    raise Exit(2 if corpus.notes.unread else 0)


def _split(arguments: list[str]) -> tuple[list[str], tuple[Path, ...]]:
    conditions = list(arguments)
    while conditions and (os.path.exists(conditions[-1]) or LIKE_A_PATH.fullmatch(conditions[-1])):  # noqa: PTH110
        conditions.pop()
    if not conditions:
        raise RulebridgeError("give a condition before the input, as in: rulebridge find 'head is roof' corpus/")
    return conditions, tuple(map(Path, arguments[len(conditions) :]))


def show_concordance(found: "Concordance") -> None:
    from rulebridge.cli.terminal import console, show_table
    from rulebridge.core.display import counted
    from rulebridge.workbench.concordance import CONTEXT

    query, width = found.query, max((len(hit.doc) for hit in found.hits), default=0)
    for hit in found.hits:
        notes = [f"{name} = {value}" for name, value in zip(query.show, hit.values, strict=True)]
        notes += [f"gold: {shorten(hit.antecedent, 40) or 'no antecedent'}"] if hit.antecedent is not None else []
        rest = f"[{hit.text}]{hit.after[: max(CONTEXT - len(hit.text), 0)]}"
        console.print(f"{hit.doc:{width}}  {hit.before:>{CONTEXT}}{rest:{CONTEXT + 2}}  {'; '.join(notes)}".rstrip())
    headings = ["Mentions", *(["Gold anaphors", "% of mentions", "% of all gold"] * found.is_labelled)]
    steps = enumerate(["(all)", *query.conditions])
    show_table(["Condition", *headings], ([text, *_figures(found, found.funnel, step)] for step, text in steps))
    if query.by:
        groups = found.groups.mentions.most_common(MAX_GROUPS)
        show_table([query.by, *headings], ([value, *_figures(found, found.groups, value)] for value, _ in groups))
        if (more := len(found.groups.mentions) - MAX_GROUPS) > 0:
            console.print(f"... and {counted(more, 'rarer value')}")
    total = found.funnel.mentions[len(query.conditions)]
    console.print(f"Found {counted(total, 'mention')}" + f"; listed {len(found.hits)}" * (len(found.hits) < total))


def _figures(found: "Concordance", counts: "MentionCounts", key: str | int) -> list[float | None]:
    from rulebridge.evaluation.scores import percent

    anaphors = counts.anaphors[key]
    gold = [anaphors, percent(anaphors, counts.scored[key]), percent(anaphors, found.gold)]
    return [counts.mentions[key], *(gold * found.is_labelled)]
