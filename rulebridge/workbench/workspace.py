"""A workspace is a folder with the user's own `rules/` and `lexicons/`, which `rulebridge init` fills.

For a shipped language it gets editable copies of the package's files. For any other it gets a skeleton to fill in.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from rulebridge.core.errors import RulebridgeError
from rulebridge.core.files import SHIPPED, file_errors, replacing
from rulebridge.core.language import LANGUAGE_FILE, find_language, language_codes, language_name, shipped_codes
from rulebridge.features import all_features
from rulebridge.lexicon.wordlist import SUFFIXES, built_path
from rulebridge.workbench.reference import entries
from rulebridge.workbench.schema import schema

STARTER = Path(__file__).with_name("starter")
MAX_BUILT = 100_000  # bytes; a list with more built entries than this stays in the package

Files = Iterator[tuple[Path, bytes]]


def create(folder: Path, code: str | None = None) -> tuple[int, int]:
    """Fill a workspace for one language, or for all shipped ones. Returns how many files were written and kept."""
    codes = [code] if code else shipped_codes()
    files = dict(_skeleton(code) if code and code not in shipped_codes() else _copies(codes))
    rule_schema = schema(entries(all_features().values()), list(dict.fromkeys([*language_codes(home=folder), *codes])))
    files[Path("rules", "schema.json")] = json.dumps(rule_schema, indent=1).encode()
    with file_errors(folder):
        new = [name for name in files if not (folder / name).exists()]
    for name in new:
        with replacing(folder / name) as scratch:
            scratch.write_bytes(files[name])
    return len(new), len(files) - len(new)


def _copies(codes: list[str]) -> Files:
    rules = [path for name in ("library", *codes) for path in (SHIPPED / "rules" / name).glob("*.yaml")]
    for path in (*rules, *(path for code in codes for path in _word_lists(code))):
        yield path.relative_to(SHIPPED), path.read_bytes()
    for path in STARTER.glob("*.yaml"):
        yield Path("rules", "library", path.name), path.read_bytes()
    for sample in (find_language(code).sample for code in codes):
        yield Path("samples", sample.name), sample.read_bytes()


def _word_lists(code: str) -> Iterator[Path]:
    """A list's built entries are looked up beside it, so the two are copied together or not at all."""
    for path in (SHIPPED / "lexicons" / code).iterdir():
        built = [built_path(path)] if built_path(path).is_file() else []
        is_list = path.suffix in SUFFIXES and path.name != LANGUAGE_FILE
        if is_list and all(file.stat().st_size <= MAX_BUILT for file in built):
            yield from (path, *built)


def _skeleton(code: str) -> Files:
    name = language_name(code)
    if same := [shipped for shipped in shipped_codes() if find_language(shipped).name in (name, code.title())]:
        raise RulebridgeError(f"unknown language '{code}'; did you mean '{same[0]}'?")
    if not re.fullmatch("[a-z]{2,3}", code):
        raise RulebridgeError(f"unknown language '{code}'; give its two-letter ISO 639 code, such as nl for Dutch")
    model = f"{code}_core_news_md" if name != code else ""  # how spaCy names nearly all of its models
    for path in (STARTER / "language").rglob("*.yaml"):
        top, *rest = path.relative_to(STARTER / "language").parts
        text = path.read_text(encoding="utf-8").format(code=code, name=name, spacy_model=model)
        yield Path(top, code, *rest), text.encode()
