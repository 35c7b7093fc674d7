"""`rulebridge lexicon`: build the word lists and count tables, and look words up in them."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rulebridge.cli.options import Cluster, Jobs, OnlyLang, language, refuse_existing
from rulebridge.core.errors import RulebridgeError

if TYPE_CHECKING:
    from rulebridge.lexicon import Lexicon, WordList

MAX_SHOWN, MAX_RELATED = 20, 10

app = typer.Typer(help="Build the word lists and count tables, and look words up in them.", no_args_is_help=True)

RequiredLang = Annotated[str, language("The language.")]
Folder = Annotated[Path | None, typer.Option(metavar="DIR", help="Your own lists; by default ./lexicons.")]


@app.command()
def build(
    lang: RequiredLang,
    names: Annotated[
        list[str] | None, typer.Argument(metavar="NAME", help="The lists to build; by default all of your own.")
    ] = None,
    lexicons: Folder = None,
    wordnet: Annotated[
        list[str] | None, typer.Option(metavar="FILE|ID", help="A WN-LMF file or an installed wordnet. Repeatable.")
    ] = None,
    germanet: Annotated[Path | None, typer.Option(metavar="DIR", help="The folder of GermaNet's XML files.")] = None,
) -> None:
    """Expand the lists' wordnet recipes into built/NAME.txt."""
    from rulebridge.lexicon import Lexicon
    from rulebridge.lexicon.building.wordlists import build_lists
    from rulebridge.lexicon.building.wordnets import read_germanet, read_wordnets

    if germanet and wordnet:
        raise RulebridgeError("give either --germanet or --wordnet, not both")
    lexicon = Lexicon(lang, lexicons)
    read = (
        partial(read_germanet, germanet, lexicon.settings) if germanet else partial(read_wordnets, lang, wordnet or [])
    )
    built = build_lists(lexicon, names or [], read, "germanet" if germanet else "wordnet")
    for path, size in built.items():
        typer.echo(f"{path}: {size:,} entries")


@app.command()
def count(
    corpus: Annotated[
        list[Path],
        typer.Argument(metavar="CORPUS", help="Files or folders of text, JSONL or CoNLL-U, compressed or not."),
    ],
    lang: RequiredLang,
    lexicons: Folder = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the tables that are there.")] = False,
) -> None:
    """Build the count tables and word vectors from a corpus, into LANG/counts.npz among your lexicons."""
    from rulebridge.cli.terminal import progress_bar
    from rulebridge.core.workers import Workers
    from rulebridge.formats import input_files
    from rulebridge.lexicon import Counts, Lexicon
    from rulebridge.training.counts.counting import count_corpus

    out = (lexicons or Path("lexicons")) / lang / Counts.FILE
    if not force:
        refuse_existing(out, option="--lexicons")
    lexicon = Lexicon(lang, lexicons if lexicons and lexicons.exists() else None)
    with progress_bar("Counting") as progress:
        counts = count_corpus(input_files(corpus), lexicon, out, Workers(jobs, cluster), progress)
    typer.echo(f"{out}: {len(counts.nouns):,} nouns, {len(counts.table('modifiers').keys):,} pairs of them")
    typer.echo("Written rules that take their lexicons from there now use these tables in place of the shipped ones.")


@app.command()
def show(
    word: Annotated[str, typer.Argument(metavar="WORD", help="A lemma, or a phrase in quotes.")],
    lang: OnlyLang = None,
    lexicons: Folder = None,
) -> None:
    """Show which lists hold or exclude a word, and its figures in the count tables."""
    from rulebridge.core.language import language_codes
    from rulebridge.lexicon import Lexicon, fold

    entry = " ".join(fold(word).split())
    for code in [lang] if lang else language_codes(lexicons):
        lexicon = Lexicon(code, lexicons)
        lists = [f"{name}: {fact}" for name in sorted(lexicon.paths) for fact in _list_facts(lexicon[name], entry)]
        lines = [*(lists or [f"No list holds '{word}'."]), *_count_facts(lexicon, entry)]
        typer.echo("\n".join(lines) if lang else "\n  ".join([lexicon.settings.name, *lines]))


def _count_facts(lexicon: "Lexicon", entry: str) -> Iterator[str]:
    counts, number = lexicon.counts, lexicon.noun_id(entry)
    if number < 0:
        yield "The count tables have no such noun."
        return
    noun = counts.nouns[number]
    yield f"frequency: {counts.frequency_of(noun):,}" + (f", for its head '{noun}'" if noun != entry else "")
    if counts.knows(noun):
        yield f"argument_ratio: {counts.argument_ratio[number]:.2f}"
    for name, (others, scores) in {
        "connectivity": counts.table("modifiers").row(number),
        "similarity": counts.neighbours(number),
    }.items():
        best = sorted(zip(scores.tolist(), others.tolist(), strict=True), reverse=True)[:MAX_RELATED]
        yield f"{name}: {', '.join(f'{counts.nouns[other]} {score:.2f}' for score, other in best) or 'none'}"


def _list_facts(words: "WordList", entry: str) -> Iterator[str]:
    if head := next((head for head in words.heads(entry) if head in words.labels or head in words.excluded), None):
        groups = [name for name, members in words.groups.items() if name and head in members]
        label = words.labels.get(head)
        others = [name for name in groups if name != label]
        verdict = "excluded" if label is None else f"in {_abridged([label, *others])}" if label else "listed"
        yield verdict if head == entry else f"{verdict}, by its head '{head}'"
    if members := words.groups.get(entry) if entry else None:
        yield f"names the group of {_abridged(members)}"


def _abridged(words: list[str]) -> str:
    more = len(words) - MAX_SHOWN
    return ", ".join(words[:MAX_SHOWN]) + (f" and {more:,} more" if more > 0 else "")
