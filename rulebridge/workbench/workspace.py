"""`init`: a folder with editable copies of the package's rules and word lists."""

import json
from collections.abc import Collection, Iterator
from pathlib import Path

from rulebridge.core.files import LANGUAGES, PACKAGE, SHIPPED, file_errors, replacing
from rulebridge.features import all_features
from rulebridge.lexicon.wordlist import SUFFIXES, built_path
from rulebridge.workbench.reference import entries
from rulebridge.workbench.schema import schema

STARTER = Path(__file__).with_name("starter")
LARGE = 100_000  # bytes; a list with more built entries than this stays in the package


def create(folder: Path, languages: Collection[str] = LANGUAGES) -> tuple[int, int]:
    """A file that is already there is kept. Gives how many were written, and how many kept."""
    files = dict(_files(languages))
    with file_errors(folder):
        new = [name for name in files if not (folder / name).exists()]
    for name in new:
        with replacing(folder / name) as scratch:
            scratch.write_bytes(files[name])
    return len(new), len(files) - len(new)


def _files(languages: Collection[str]) -> Iterator[tuple[Path, bytes]]:
    rules = [path for name in ("library", *languages) for path in (SHIPPED / "rules" / name).glob("*.yaml")]
    for path in (*rules, *(path for language in languages for path in _word_lists(language))):
        yield path.relative_to(SHIPPED), path.read_bytes()
    for path in STARTER.glob("*.yaml"):
        yield Path("rules", "library", path.name), path.read_bytes()
    for language in languages:
        yield Path("samples", f"{language}.conllu"), (PACKAGE / "samples" / f"{language}.conllu").read_bytes()
    yield Path("rules", "schema.json"), json.dumps(schema(entries(all_features().values())), indent=1).encode()


def _word_lists(language: str) -> Iterator[Path]:
    """A list's built entries are looked up beside it, so the two are copied together or not at all."""
    for path in (SHIPPED / "lexicons" / language).iterdir():
        built = [built_path(path)] if built_path(path).is_file() else []
        if (
            path.suffix in SUFFIXES
            and path.name != "language.yaml"
            and all(file.stat().st_size <= LARGE for file in built)
        ):
            yield from (path, *built)
