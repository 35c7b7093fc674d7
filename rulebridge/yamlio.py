"""Strict YAML, in which every value is text and knows its line.

>>> tree = parse_yaml("words:\\n  - no\\n  - Null", "nouns.yaml")
>>> [(word.text, str(word.place)) for word in tree.mapping()["words"].sequence()]
[('no', 'nouns.yaml:2'), ('Null', 'nouns.yaml:3')]
"""

import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from rulebridge.errors import Place, Problems, RulebridgeError, suggest
from rulebridge.files import read_text

MAX_DEPTH = 40
QUOTE_HINT = "if a value holds a comma, colon, % or #, put quotes around the whole value"
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    place: Place
    comment: str = ""  # what follows an unquoted value on its line; it may be a part that was cut off

    def error(self, message: str) -> RulebridgeError:
        return RulebridgeError(message, self.place)

    @property
    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error(f"expected a single value here; {QUOTE_HINT}")
        return self.value

    def sequence(self) -> "list[Node]":
        """The items of a list. A single value stands for a list of one, and no value for an empty list."""
        if isinstance(self.value, dict):
            raise self.error(f"expected a list here, with '- ' before each line; {QUOTE_HINT}")
        return self.value if isinstance(self.value, list) else [self] if self.value else []

    def mapping(self) -> "dict[str, Node]":
        if self.value and not isinstance(self.value, dict):
            raise self.error("expected lines of the form 'key: value' here")
        return self.value if isinstance(self.value, dict) else {}

    def fields(self, keys: Collection[str], problems: Problems) -> "dict[str, Node]":
        """A mapping that may hold only these keys."""
        for key, node in self.mapping().items():
            if key not in keys:
                problems.add(node.error(f"unknown key '{key}'{suggest(key, keys)}"))
        return self.mapping()


def load_yaml(path: Path, problems: Problems | None = None) -> Node:
    return parse_yaml(read_text(path), path, problems)


def parse_yaml(text: str, file: Path | str, problems: Problems | None = None) -> Node:
    """Faults that leave the rest readable, such as a repeated key, go to `problems` if it is given."""
    lines = unicodedata.normalize("NFC", text).replace("\xa0", " ").splitlines()
    parser = _Parser(lines, file, problems or Problems())
    try:
        tree = parser.tree()
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "scanning" in (error.context or "") else error.problem_mark
        line = min(mark.line + 1, len(lines)) if mark else None
        has_tab = any("\t" in near for near in lines[(line or 1) - 1 : (line or 0) + 1])
        hint = "indent with spaces, not tabs" if has_tab else f"check the indentation; {QUOTE_HINT}"
        raise RulebridgeError(f"not valid YAML ({error.problem}); {hint}", Place(file, line)) from None
    except yaml.reader.ReaderError as error:
        line = "\n".join(lines).encode()[: error.position].count(b"\n") + 1
        raise RulebridgeError("this line holds a control character; remove it", Place(file, line)) from None
    if problems is None:
        parser.problems.raise_any()
    return tree


class _Parser:
    def __init__(self, lines: list[str], file: Path | str, problems: Problems) -> None:
        self.lines, self.file, self.problems = lines, file, problems

    def tree(self) -> Node:
        self.events = yaml.parse("\n".join(self.lines), Loader=LOADER)
        trees = []
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                trees.append(self.node(next(self.events), 0))
        if len(trees) > 1:
            raise trees[1].error("a file holds one YAML document; move what follows '---' to a file of its own")
        return trees[0] if trees else Node("", Place(self.file, 1))

    def node(self, event: yaml.Event, depth: int) -> Node:
        assert event.start_mark
        place = Place(self.file, event.start_mark.line + 1)
        if depth > MAX_DEPTH:
            raise RulebridgeError(f"nested more than {MAX_DEPTH} levels deep", place)
        if tag := getattr(event, "tag", None):
            raise RulebridgeError(f"'{tag}' is a YAML tag; write 'not' to negate, or put the value in quotes", place)
        if getattr(event, "anchor", None):
            raise RulebridgeError("YAML's & and * are not supported; use 'define:', or put the value in quotes", place)
        if isinstance(event, yaml.ScalarEvent):
            return Node(event.value, place, "" if event.style else self.comment_after(event))
        children = list(self.children(depth + 1))
        return Node(children if isinstance(event, yaml.SequenceStartEvent) else self.paired(children), place)

    def children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, depth)

    def paired(self, children: list[Node]) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for key, node in zip(children[::2], children[1::2], strict=True):
            if key.text in entries:
                self.problems.add(key.error(f"repeated key '{key.text}', first on line {entries[key.text].place.line}"))
            entries.setdefault(key.text, Node(node.value, key.place, node.comment))
        return entries

    def comment_after(self, event: yaml.Event) -> str:
        assert event.end_mark
        line = self.lines[event.end_mark.line] if event.end_mark.line < len(self.lines) else ""
        return line[event.end_mark.column :] if re.match(r"\s+#", line[event.end_mark.column :]) else ""
