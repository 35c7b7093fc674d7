"""The only files that the server writes: the user's rules, word lists and judgements."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from shutil import copymode
from typing import Any

from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.files import SHIPPED, json_line, read_text, replacing
from rulebridge.core.versions import digest
from rulebridge.dsl import Loader
from rulebridge.formats import Source
from rulebridge.formats.judgements import JudgementLog
from rulebridge.models import CARD

NEW_FILE = re.compile(r"rules/(?P<rules>[\w-]+)/\w[\w-]*\.yaml|lexicons/(?P<lists>[\w-]+)/\w[\w-]*\.txt")


class ChangedMeanwhileError(RulebridgeError):
    """Another program saved the file after the page had read it."""


class EditableFiles:
    """The rule files that the run has read and its word lists. One that comes with rulebridge is edited as a copy."""

    def __init__(self, loaders: Iterable[Loader], own_folders: Sequence[Path]) -> None:
        self.own_folders = [folder.resolve() for folder in own_folders]
        rules, lists, self.languages = list[Path](), list[Path](), set[str]()
        for loader in loaders:
            rules += [path for path in loader.files if path.name != CARD]
            lists += sorted(loader.lexicon.paths.values(), key=lambda path: (path.is_absolute(), path.name))
            self.languages.add(loader.language)
        self.groups = {
            label: list(dict.fromkeys(map(str, paths))) for label, paths in (("Rules", rules), ("Word lists", lists))
        }

    def target(self, name: str) -> Path:
        """Where an edit of this file is saved. The name is one of `groups`, or that of a new rule or word list."""
        new = NEW_FILE.fullmatch(name)
        if not any(name in names for names in self.groups.values()) and not (
            new and new[new.lastgroup or ""] in self.languages
        ):
            raise RulebridgeError(f"'{name}' is no rule or word list of this run, nor a name for a new one")
        path = Path(name)
        if _is_shipped(path):
            path = path.resolve().relative_to(SHIPPED.resolve())
        is_own = any(path.resolve().is_relative_to(folder) for folder in self.own_folders)
        if not is_own or (_is_shipped(path) and Path.cwd().resolve() != SHIPPED.resolve()):
            raise RulebridgeError("this file lies outside the folders of your own rules and word lists", Place(path))
        return path

    def read(self, name: str) -> dict[str, str]:
        target = self.target(name)
        text = read_text(Path(name)) if Path(name).exists() else ""
        return {"text": text, "digest": digest([text]), "target": str(target)}

    def save(self, name: str, text: str, replaces: str) -> dict[str, str]:
        """`replaces` is the digest of the text that the edit began with."""
        old, target = self.read(name), self.target(name)
        if old["digest"] != replaces:
            raise ChangedMeanwhileError("another editor has changed this file", Place(name))
        if target.exists() and not target.samefile(name):
            raise RulebridgeError("you have a file of this name already; edit that one", Place(target))
        text = text.replace("\n", "\r\n") if "\r\n" in old["text"] else text
        _replace(target, text)
        return {"digest": digest([text]), "target": str(target)}


def add_judgements(path: Path, lines: list[Any]) -> None:
    """Add the page's lines to the file as it is now, so that nothing is lost which another program wrote there."""
    new = JudgementLog([Source(Path("the corrections"), _as_text(lines).encode())])
    text = read_text(path) if path.exists() else ""
    known = JudgementLog([Source(path, text.encode())]).texts
    added = [*(each for each in new.texts.values() if each.version not in known), *new.decisions]
    _replace(path, text + "\n" * (text[-1:] not in ("", "\n")) + _as_text(each.as_json() for each in added))


def _as_text(lines: Iterable[Any]) -> str:
    return "".join(map(json_line, lines))


def _is_shipped(path: Path) -> bool:
    return any(path.resolve().is_relative_to((SHIPPED / folder).resolve()) for folder in ("rules", "lexicons"))


def _replace(path: Path, text: str) -> None:
    """A link stays a link, and the file keeps its permissions."""
    with replacing(real := path.resolve()) as scratch:
        scratch.write_text(text, encoding="utf-8", errors="replace", newline="")
        if real.exists():
            copymode(real, scratch)
