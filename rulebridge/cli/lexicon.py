"""`rulebridge lexicon`: build the word lists, and look words up in them."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rulebridge.errors import RulebridgeError, suggest
from rulebridge.files import LANGUAGES

if TYPE_CHECKING:
    from rulebridge.lexicon import WordList

MAX_SHOWN = 20

app = typer.Typer(help="Build the word lists, and look words up in them.", no_args_is_help=True)


def _known(language: str) -> str:
    if language not in LANGUAGES:
        raise RulebridgeError(f"unknown language '{language}'{suggest(language, LANGUAGES)}")
    return language


Language = Annotated[str, typer.Option(help="The language: en or de.", callback=_known)]
Folder = Annotated[Path | None, typer.Option(metavar="DIR", help="Your own lists; by default ./lexicons.")]


@app.command()
def build(
    lang: Language,
    names: Annotated[list[str] | None, typer.Argument(help="The lists to build; by default all of your own.")] = None,
    lexicons: Folder = None,
    wordnet: Annotated[
        list[str] | None, typer.Option(metavar="FILE|ID", help="A WN-LMF file or an installed wordnet. Repeatable.")
    ] = None,
    germanet: Annotated[Path | None, typer.Option(metavar="DIR", help="The folder of GermaNet's XML files.")] = None,
) -> None:
    """Expand the lists' wordnet recipes into built/NAME.txt."""
    from rulebridge.building.wordlists import build_lists
    from rulebridge.building.wordnets import read_germanet, read_wordnets

    if germanet and (wordnet or lang != "de"):
        raise RulebridgeError("--germanet goes with --lang de, and without --wordnet")
    built = build_lists(
        lang, names or [], lexicons, lambda: read_germanet(germanet) if germanet else read_wordnets(lang, wordnet or [])
    )
    for path, size in built.items():
        typer.echo(f"{path}: {size:,} entries")


@app.command()
def show(
    word: Annotated[str, typer.Argument(help="A lemma, or a phrase in quotes.")],
    lang: Language,
    lexicons: Folder = None,
) -> None:
    """Tell which lists hold a word, and which exclude it."""
    from rulebridge.lexicon import Lexicon, fold

    lexicon = Lexicon(lang, lexicons)
    entry = " ".join(fold(word).split())
    lines = [f"{name}: {fact}" for name in sorted(lexicon.paths) for fact in _facts(lexicon[name], entry)]
    typer.echo("\n".join(lines) or f"No list holds '{word}'.")


def _facts(words: "WordList", entry: str) -> Iterator[str]:
    if head := next((head for head in words.heads(entry) if head in words.labels or head in words.excluded), None):
        groups = [name for name, members in words.groups.items() if name and head in members]
        label = words.labels.get(head)
        others = [name for name in groups if name != label]
        verdict = "excluded" if label is None else f"in {_some([label, *others])}" if label else "listed"
        yield verdict if head == entry else f"{verdict}, by its head '{head}'"
    if members := words.groups.get(entry) if entry else None:
        yield f"names the group of {_some(members)}"


def _some(words: list[str]) -> str:
    more = len(words) - MAX_SHOWN
    return ", ".join(words[:MAX_SHOWN]) + (f" and {more:,} more" if more > 0 else "")
