"""Parses the right-hand side of a comparison (a number, word, list or pattern), and checks its type."""

import re

import regex

from rulebridge.core.errors import suggest
from rulebridge.core.yamlio import QUOTE_HINT, Node
from rulebridge.dsl.rules import Operand, Value
from rulebridge.lexicon import Lexicon, WordList, fold

ORDERING = ("<", "<=", ">", ">=")
OPERATORS_FOR = {
    "number": ("is", "is not", "in", "not in", *ORDERING),
    "word": ("is", "is not", "in", "not in", "matches"),
}
QUOTED = r"""["“„«»][^"“”«»]*["”“«»]|['‘‚][^'‘’]*['’‘]"""
MAX_REPEAT = 1000
MAX_PATTERN = 1000  # characters


def parse_value(
    left: Operand, operator: str, written: str, node: Node, lexicon: Lexicon, other: Operand | None
) -> Value:
    kind = left.feature.kind
    if not written:
        raise node.error(f"a value is missing after '{operator}'; {QUOTE_HINT}")
    if other and (operator in ("is", "is not") or (kind == "number" and operator in ORDERING)):
        if other.feature.kind != kind:
            raise node.error(f"'{left}' is a {kind} and '{other}' is a {other.feature.kind}; they cannot be compared")
        return other
    if kind == "yes/no":
        raise node.error(f"'{left}' is a yes/no feature; write '{left}' or 'not {left}'")
    if operator not in OPERATORS_FOR[kind] or other:
        raise node.error(f"'{left}' is a {kind}, and cannot be compared by '{operator} {written}'")
    if operator == "matches":
        return _pattern(written, node)
    is_list = operator in ("in", "not in")
    if kind == "number" and is_list:
        return tuple(_number(item, left, node) for item in _items(written, node))
    if kind == "number":
        return _number(written, left, node)
    if not is_list:
        return _word(written, left, node)
    if written.startswith("["):
        words = [_known(_unquoted(item), left, node) for item in _items(written, node)]
        is_exact = left.feature.values or left.feature.is_label
        return WordList({"": words}) if is_exact else WordList({"": words}, heads=lexicon.heads)
    return _named_list(written, node, lexicon)


def paired_list(written: str, node: Node, lexicon: Lexicon) -> WordList:
    """The list that `pair in` names."""
    how = "a YAML lexicon with lines such as 'painting: [painter]' under 'groups:'"
    if written.startswith("["):
        raise node.error(f"'pair in' takes the name of {how}")
    words = _named_list(written, node, lexicon)
    if words.labels and not any(words.memberships.values()):
        raise node.error(f"'{written}' is a plain list of words, and 'pair in' needs {how}")
    return words


def _named_list(written: str, node: Node, lexicon: Lexicon) -> WordList:
    names = [name for name in lexicon.paths if fold(name) == fold(_unquoted(written))]
    if not names:
        hint = suggest(written, lexicon.paths) or "; a list of words is written [a, b]"
        raise node.error(f"unknown lexicon '{written}' for '{lexicon.language}'{hint}")
    return lexicon[written if written in names else names[0]]


def _unquoted(written: str) -> str:
    return written[1:-1] if re.fullmatch(QUOTED, written) else written


def _items(written: str, node: Node) -> list[str]:
    items = [item.strip() for item in re.findall(rf"\s*(?:{QUOTED})\s*(?=,|$)|[^,]+", written[1:-1]) if item.strip()]
    if not re.fullmatch(r"\[[^\[\]]*\]", written) or not items:
        raise node.error(f"expected a list such as [a, b], found '{written}'; {QUOTE_HINT}")
    return items


def _number(written: str, left: Operand, node: Node) -> float:
    if not re.fullmatch(r"[-+]?(\d{1,15}\.?\d*|\.\d+)([eE][-+]?\d\d?)?", written):
        hint = "; write a decimal with a point" if re.fullmatch(r"\d+,\d+", written) else ""
        raise node.error(f"'{left}' is a number, and '{written}' is not{hint}")
    return float(written)


def _word(written: str, left: Operand, node: Node) -> str:
    is_phrase = left.feature.name in ("text", "speaker", "dependency_path") and not re.search(r"\s(and|or)\s", written)
    if written == _unquoted(written) and (written.startswith("[") or (" " in written and not is_phrase)):
        raise node.error(f"'is' takes one word, not '{written}'; for several, write '{left} in [a, b]'")
    if is_phrase:
        _refuse_if_cut(written, node)
    return _known(_unquoted(written), left, node)


def _known(written: str, left: Operand, node: Node) -> str:
    word, values = " ".join(fold(written).split()), left.feature.values
    if values and word not in map(fold, values):
        raise node.error(f"unknown value '{written}' for '{left}'{suggest(word, values)}")
    return word


def _refuse_if_cut(written: str, node: Node) -> None:
    if written == _unquoted(written) and re.match(r" #\S", node.comment):
        raise node.error("YAML took the end of this value for a comment; put quotes around the whole line")


def _pattern(written: str, node: Node) -> regex.Pattern:
    _refuse_if_cut(written, node)
    if len(written) > MAX_PATTERN or "\n" in written:
        raise node.error(f"a pattern is one line of at most {MAX_PATTERN:,} characters; put words in a lexicon")
    repeats = 1
    for count in re.findall(r"\{0*(\d+)", "".join(written.split())):
        if (repeats := repeats * max(int(count[:9]), 1)) > MAX_REPEAT:
            raise node.error(f"this pattern repeats something more than {MAX_REPEAT} times")
    try:
        return regex.compile(_unquoted(written), regex.IGNORECASE | regex.FULLCASE)
    except Exception as error:  # besides its own error, the library raises many of Python's
        raise node.error(f"'{written}' is not a valid regular expression ({error}); {QUOTE_HINT}") from None
