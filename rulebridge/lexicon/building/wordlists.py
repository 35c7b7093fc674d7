"""Expanding the recipes of word lists into `built/NAME.txt`. A list's own file is never changed."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from rulebridge.core.errors import Place, Problems, RulebridgeError
from rulebridge.core.files import PACKAGE, read_text, write_text
from rulebridge.core.yamlio import load_yaml
from rulebridge.lexicon import Lexicon
from rulebridge.lexicon.building.wordnet_recipes import WordnetRecipe
from rulebridge.lexicon.building.wordnets import Wordnet
from rulebridge.lexicon.wordlist import KEYS, built_path

ENTRIES_PER_LINE = 25
Groups = dict[str, set[str]]


def build_lists(
    lexicon: Lexicon, names: Sequence[str], read_wordnet: Callable[[], Wordnet], key: str = "wordnet"
) -> dict[Path, int]:
    """Build the named lists, else all of the user's, and tell how many entries each new file has.

    A named list that lies elsewhere, such as a shipped one, is first copied to the user's folder.
    Recipes under `key` are used where a list has them, else those under `wordnet`.
    Nothing is written unless every recipe works.
    """
    own_folders = lexicon.folders[: 2 if lexicon.folder else 1]
    if own_folders[0].resolve().is_relative_to(PACKAGE.resolve()):
        raise RulebridgeError(
            "this is inside the installed package; build in a folder of your own", Place(own_folders[0])
        )
    recipes = _recipes_by_list(lexicon, names, own_folders, key)
    wordnet, problems = read_wordnet(), Problems()
    expanded = {path: _expand(listed, wordnet, problems) for path, listed in recipes.items()}
    problems.raise_any()
    sizes = {}
    for path, groups in expanded.items():
        own = path if path.parent in own_folders else own_folders[0] / path.name
        if own != path:
            write_text(own, read_text(path))
        write_text(built_path(own), "".join(_lines(path, groups, wordnet)))
        sizes[built_path(own)] = sum(map(len, groups.values()))
    return sizes


def _recipes_by_list(
    lexicon: Lexicon, names: Sequence[str], own_folders: list[Path], key: str
) -> dict[Path, list[WordnetRecipe]]:
    problems = Problems()
    recipes = {}
    for name in names or [name for name, path in lexicon.paths.items() if path.parent in own_folders]:
        with problems.gathered():
            path = lexicon.path(name)
            if listed := _read_recipes(path, key, problems):
                recipes[path] = listed
            elif names and not problems.messages:
                raise RulebridgeError("this list has no 'wordnet:' recipes, so there is nothing to build", Place(path))
    problems.raise_any()
    if not recipes:
        raise RulebridgeError(
            "no list here has 'wordnet:' recipes; name a shipped list to copy it", Place(own_folders[0])
        )
    return recipes


def _read_recipes(path: Path, key: str, problems: Problems) -> list[WordnetRecipe]:
    fields = {} if path.suffix.lower() == ".txt" else load_yaml(path).fields(KEYS, problems)
    recipes = []
    listed = fields.get(key) or fields.get("wordnet")
    for item in listed.sequence() if listed else []:
        for group, nodes in (item.value if isinstance(item.value, dict) else {"": item}).items():
            for node in nodes.sequence() if isinstance(nodes.value, list) else [nodes]:  # it may run over lines
                with problems.gathered():
                    recipes.append(WordnetRecipe.parse(node, group))
    return recipes


def _expand(recipes: list[WordnetRecipe], wordnet: Wordnet, problems: Problems) -> Groups:
    """A word goes to the first recipe that gives it, except that "each noun" may give it to many groups."""
    groups: Groups = {}
    taken: set[str] = set()
    for recipe in recipes:
        with problems.gathered():
            for group, words in recipe.expand(wordnet).items():
                groups.setdefault(group, set()).update(words if recipe.is_for_each_noun else words - taken)
                taken |= words
    return groups


def _lines(path: Path, groups: Groups, wordnet: Wordnet) -> Iterator[str]:
    yield f"# Made by 'rulebridge lexicon build' from the recipes in {path.name}. Edit that file, not this one.\n"
    yield f"# Source and terms: {wordnet.source}\n"
    for group, words in sorted(groups.items()):
        entries = sorted(words)
        for start in range(0, len(entries), ENTRIES_PER_LINE):
            yield f"{group}\t".removeprefix("\t") + ", ".join(entries[start : start + ENTRIES_PER_LINE]) + "\n"
