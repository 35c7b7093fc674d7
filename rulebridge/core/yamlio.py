"""Reads YAML into a tree of `Node`s. Every value stays text, and knows its line, for error messages.

>>> tree = parse_yaml("words:\\n  - no\\n  - Null", "nouns.yaml")
>>> [(word.text, str(word.place)) for word in tree.mapping()["words"].sequence()]
[('no', 'nouns.yaml:2'), ('Null', 'nouns.yaml:3')]
"""

import re
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import yaml

from rulebridge.core.errors import Place, Problems, RulebridgeError, suggest
from rulebridge.core.files import read_text

MAX_DEPTH = 40
SPACES = str.maketrans("\xa0\u202f\u2009", "   ", "\u200b\ufeff")
TAB_WIDTHS = (2, 4, 8)
INDENTATION = re.compile(r"^[ \t]*(?:-[ \t]+)*")
IN_CURLY_QUOTES = re.compile(r"[“„«»]([^“”„«»]*)[”“«»]|[‘‚]([^‘’‚]*)[’‘]")
DASH_HINT = "put '- ' before each line, and indent them alike"
QUOTE_HINT = "if a value holds a comma, colon, % or #, put quotes around the whole value"
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    place: Place
    comment: str = ""  # the comment after an unquoted value, which the user may have meant as part of it
    run_on: str = ""  # a following line that YAML joined to this value, probably because a '- ' is missing
    is_inline: bool = False  # inside [...] or {...}, where a comma ends a value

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
        items = self.value if isinstance(self.value, list) else [self] if self.value else []
        for item in items:
            if item.run_on and (item is self or item.run_on.startswith("- ")):
                raise item.joined_error()
        return items

    def joined_error(self) -> RulebridgeError:
        return self.error(f"YAML joins this line with '{self.run_on}' below; {DASH_HINT}")

    def mapping(self) -> "dict[str, Node]":
        if self.value and not isinstance(self.value, dict):
            raise self.error("expected lines of the form 'key: value' here")
        return self.value if isinstance(self.value, dict) else {}

    def keywords(self) -> "dict[str, Node]":
        """The mapping with its keys in lower case, for keys that rulebridge defines."""
        return {key.lower(): node for key, node in reversed(self.mapping().items())}

    def fields(self, keys: Collection[str], problems: Problems) -> "dict[str, Node]":
        """A mapping that may hold only these keys, in any letter case."""
        fields: dict[str, Node] = {}
        for written, node in self.mapping().items():
            if (key := written if written in keys else written.lower()) not in keys:
                hint = f"; {QUOTE_HINT}" if node.is_inline and not node.value else suggest(key, keys)
                problems.add(node.error(f"unknown key '{written}'{hint}"))
            _add_once(fields, key, node, problems)
        return fields


def _add_once(entries: dict[str, Node], key: str, node: Node, problems: Problems) -> None:
    if entries.setdefault(key, node) is not node:
        problems.add(node.error(f"repeated key '{key}', first on line {entries[key].place.line}"))


def load_yaml(path: Path, problems: Problems | None = None) -> Node:
    return parse_yaml(read_text(path), path, problems)


def parse_yaml(text: str, file: Path | str, problems: Problems | None = None) -> Node:
    """Faults that leave the rest readable, such as a repeated key, go to `problems` if it is given."""
    tree, faults = _tree_and_faults(text, file)
    if problems is None:
        faults.raise_any()
    else:
        problems.messages.update(faults.messages)
    return tree


@lru_cache(maxsize=256)  # after an edit, a rule set is loaded again, and most of its files are unchanged
def _tree_and_faults(text: str, file: Path | str) -> tuple[Node, Problems]:
    lines, faults = unicodedata.normalize("NFC", text).translate(SPACES).splitlines(), Problems()
    if tabbed := [number for number, line in enumerate(lines, 1) if "\t" in line and "\t" in _indentation(line)]:
        lines = _without_tabs(lines, Place(file, tabbed[0]))
    return _parse(lines, file, faults), faults


def _indentation(line: str) -> str:
    return found[0] if (found := INDENTATION.match(line)) else ""


def _without_tabs(lines: list[str], first_tab: Place) -> list[str]:
    """Tabs are accepted where their width makes no difference to what the file says."""
    versions = [
        [INDENTATION.sub(_indentation(line).expandtabs(width), line, count=1) for line in lines] for width in TAB_WIDTHS
    ]
    readable = []
    for version in versions:
        with suppress(RulebridgeError):
            readable.append((version, _parse(version, first_tab.file, Problems())))
    if any(tree != readable[0][1] for _, tree in readable):
        raise RulebridgeError("what this means depends on a tab's width; indent with spaces, not tabs", first_tab)
    return readable[0][0] if readable else lines


def _parse(lines: list[str], file: Path | str, problems: Problems) -> Node:
    try:
        return _Parser(lines, file, problems).tree()
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "scanning" in (error.context or "") else error.problem_mark
        line = min(mark.line + 1, len(lines)) if mark else None
        has_tab = any("\t" in near for near in lines[(line or 1) - 1 : (line or 0) + 1])
        hint = "indent with spaces, not tabs" if has_tab else f"check the indentation; {QUOTE_HINT}"
        if line and lines[line - 1].lstrip().startswith("```"):
            hint = "remove the lines with ```, which are Markdown"
        raise RulebridgeError(f"not valid YAML ({error.problem}); {hint}", Place(file, line)) from None
    except (yaml.reader.ReaderError, UnicodeError):
        line = next((n for n, text in enumerate(lines, 1) if yaml.reader.Reader.NON_PRINTABLE.search(text)), None)
        raise RulebridgeError("this line holds a control character; remove it", Place(file, line)) from None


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

    def node(self, event: yaml.Event, depth: int, is_inline: bool = False) -> Node:
        assert event.start_mark
        place = Place(self.file, event.start_mark.line + 1)
        if depth > MAX_DEPTH:
            raise RulebridgeError(f"nested more than {MAX_DEPTH} levels deep", place)
        if tag := getattr(event, "tag", None):
            raise RulebridgeError(f"'{tag}' is a YAML tag; write 'not' to negate, or put the value in quotes", place)
        if getattr(event, "anchor", None):
            raise RulebridgeError("YAML's & and * are not supported; use 'define:', or put the value in quotes", place)
        if isinstance(event, yaml.ScalarEvent):
            return Node(event.value, place) if event.style else self.unquoted(event, place, is_inline)
        children = list(self.children(depth + 1, bool(getattr(event, "flow_style", False))))
        return Node(children if isinstance(event, yaml.SequenceStartEvent) else self.paired(children), place)

    def children(self, depth: int, is_inline: bool) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, depth, is_inline)

    def paired(self, children: list[Node]) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for key, node in zip(children[::2], children[1::2], strict=True):
            _add_once(entries, key.text, replace(node, place=key.place), self.problems)
        return entries

    def unquoted(self, event: yaml.ScalarEvent, place: Place, is_inline: bool) -> Node:
        assert event.start_mark and event.end_mark
        lines = self.lines[event.start_mark.line : event.end_mark.line + 1] or [""]
        comment = "" if is_inline else lines[-1][event.end_mark.column :]
        joined = (b for a, b in pairwise(filter(None, map(str.strip, lines))) if a[-1] not in ",[" or b[:2] == "- ")
        quoted = IN_CURLY_QUOTES.fullmatch(event.value)
        value = quoted[1] or quoted[2] or "" if quoted else event.value
        return Node(value, place, comment if re.match(r"\s+#", comment) else "", next(joined, ""), is_inline)
