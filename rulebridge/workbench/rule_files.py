"""Writing rule files, for the commands that make a new rule set from an old one.

>>> print(as_yaml({"anaphor": ["head is no", "text is a: b"]}), end="")
anaphor:
  - head is no
  - 'text is a: b'
"""

import os
from pathlib import Path
from typing import Any

import yaml

from rulebridge.core.yamlio import Node
from rulebridge.dsl import RuleSet

NO_WRAPPING = 10**6


class _Dumper(yaml.SafeDumper):
    """Indents lists, and leaves `no` and `2` unquoted, since every value in a rule file is text."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        return super().resolve(kind, value, (False, False))

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def as_yaml(value: object, inline: bool = False) -> str:
    return yaml.dump(
        value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=NO_WRAPPING, default_flow_style=inline
    )


def plain(node: Node) -> Any:
    """A node as lists, dictionaries and text."""
    if isinstance(node.value, dict):
        return {key: plain(child) for key, child in node.value.items()}
    return [plain(child) for child in node.value] if isinstance(node.value, list) else node.value


def extending(old: RuleSet, base: str, out: Path, about: str) -> str:
    """The first lines of a file `out` that extends a set. `base` is that set's name or file."""
    if Path(base).is_file():
        file, folder = Path(base).resolve(), out.parent.resolve()
        base = (Path(os.path.relpath(file, folder)) if file.drive == folder.drive else file).as_posix()
    return as_yaml({"about": about, "language": old.language, "extends": base})
