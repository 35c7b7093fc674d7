"""MMAX2, as ISNotes uses it: `DOC.mmax` names a file of words, and each level of annotation has a file of its own.

The level `entity` holds mentions, information status and bridging; `coref` holds chains; `sentence`, sentences.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.parsers import expat

from rulebridge.core.document import Span
from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.files import read_bytes, stem
from rulebridge.formats.format import Format, Source
from rulebridge.formats.markup import Markup
from rulebridge.formats.reading import Reading, tokenised_document

LEVELS = ("sentence", "entity", "coref")
POINTERS = ("", "second_", "third_")
NOTHING = ("", "empty", "none", "nonapp")


@dataclass
class _Element:
    tag: str
    values: dict[str, str]
    line: int
    text: str = ""


Level = dict[str, tuple[Span, _Element]]  # by the markable's id


def recognises(source: Source) -> bool:
    return source.opening.lstrip().startswith("<") and "<mmax_project" in source.opening


def read(source: Source) -> Iterator[Reading]:
    path = source.path
    words_file, level_files = _files(source.text, path)
    words = [word for word in _elements(words_file) if word.tag == "word"]
    position = {word.values.get("id", ""): number for number, word in enumerate(words)}
    markup, levels = Markup(path), dict[str, Level]()
    for name, file in level_files.items():
        markup.damage.path = file
        levels[name] = _level(file, position, markup)
        if name == "coref":
            _add_chains(levels[name], markup, are_mentions="entity" not in levels)
    if "entity" in levels:
        markup.damage.path = level_files["entity"]
        _add_entities(levels, markup)
    bounds, sentences = {edge for span, _ in levels.get("sentence", {}).values() for edge in span}, list[int]()
    for word in range(len(words)):
        sentences.append(word if word in bounds or not sentences else sentences[-1])
    if words:
        document = tokenised_document(stem(path), [word.text.strip() or "_" for word in words], sentences)
        yield markup.reading(document, has_chains="coref" in levels)


def companions(source: Source) -> list[Path]:
    """The other files that a project's document is read from."""
    words_file, level_files = _files(source.text, source.path)
    return [words_file, *level_files.values()]


def _files(text: str, path: Path) -> tuple[Path, dict[str, Path]]:
    names = [element.text.strip() for element in _parse(text, path) if element.tag == "words"]
    if not names:
        raise RulebridgeError("this MMAX2 project names no file of <words>", Place(path))
    common = path.with_name("common_paths.xml")
    settings = _elements(common) if common.is_file() else []
    paths = {"basedata_path": "Basedata", "markable_path": "markables"}
    paths |= {name: f"$_{name}_level.xml" for name in LEVELS}
    paths |= {e.values.get("name", e.tag).lower(): e.text.strip().replace("\\", "/") for e in settings}
    files = {name: path.parent / paths["markable_path"] / paths[name].replace("$", stem(path)) for name in LEVELS}
    words = path.parent / paths["basedata_path"] / names[0]
    if not _is_file(words):
        raise RulebridgeError(f"its words should be in {words}, which is missing", Place(path))
    return words, {name: file for name, file in files.items() if _is_file(file)}


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a name that is too long
        return False


def _level(file: Path, position: dict[str, int], markup: Markup) -> Level:
    """A discontinuous markable, `word_1..word_3,word_7`, becomes the span from its first word to its last."""
    level: Level = {}
    for markable in (element for element in _elements(file) if element.tag == "markable"):
        name, span = markable.values.get("id", ""), markable.values.get("span", "")
        edges = [position.get(word.strip(), -1) for word in re.split(r"\.\.|,", span)]
        if min(edges) < 0:
            markup.damage.note(markable.line, f"the span '{span}' leads to no words")
        elif name in level:
            markup.damage.note(markable.line, f"a second markable is called '{name}'")
        else:
            level[name] = (min(edges), max(edges) + 1), markable
    return level


def _add_chains(level: Level, markup: Markup, are_mentions: bool) -> None:
    for span, markable in level.values():
        markup.add(span, are_mentions)
        if (chain := markable.values.get("coref_set") or markable.values.get("coref_class", "")) not in NOTHING:
            markup.add_to_chain(span, chain, markable.line)


def _add_entities(levels: dict[str, Level], markup: Markup) -> None:
    for span, markable in levels["entity"].values():
        values, status = markable.values, _status(markable.values)
        markup.add(span, values.get("mention") != "no", status=status)
        if status != "mediated/bridging":
            continue
        pointers = [
            (pointer, values.get(f"{which}bridge_type", ""))
            for which in POINTERS
            for pointer in re.split(r"[;,\s]+", values.get(f"{which}bridged_from", ""))
            if pointer not in NOTHING
        ]
        for pointer, relation in pointers or [("empty", "")]:
            level, _, name = pointer.rpartition(":")
            if target := levels.get(level or "entity", {}).get(name):
                markup.add(target[0], is_mention=False)
                markup.link(span, target[0], "" if relation in NOTHING else relation, markable.line)
            else:
                markup.damage.note(markable.line, f"the pointer '{pointer}' leads to no markable")


def _status(values: dict[str, str]) -> str:
    status = values.get("information_status", "")
    # One markable of ISNotes has its subtype under `mention`.
    subtype = values.get("mediated_type") or values.get("mention", "yes")
    return f"{status}/{subtype}" if status == "mediated" and subtype != "yes" else status


def _elements(path: Path) -> list[_Element]:
    return _parse(read_bytes(path), path)


def _parse(content: bytes | str, path: Path) -> list[_Element]:
    """Every element, in order. No DTD is fetched, and a file that declares entities of its own is refused."""
    parser, elements, stack = expat.ParserCreate(), list[_Element](), list[tuple[_Element, list[str]]]()

    def start(tag: str, values: dict[str, str]) -> None:
        elements.append(_Element(tag, values, parser.CurrentLineNumber))
        stack.append((elements[-1], []))

    def end(tag: str) -> None:
        element, pieces = stack.pop()
        element.text = "".join(pieces)

    def refuse(*declaration: object) -> None:
        raise RulebridgeError("XML entities are not read; spell them out", Place(path, parser.CurrentLineNumber))

    parser.StartElementHandler, parser.EndElementHandler, parser.EntityDeclHandler = start, end, refuse
    parser.CharacterDataHandler = lambda text: stack[-1][1].append(text)
    try:
        parser.Parse(content, True)
    except (expat.ExpatError, LookupError, ValueError) as error:  # the last two for an unknown encoding
        raise RulebridgeError(f"this is not well-formed XML: {error}", Place(path, parser.CurrentLineNumber)) from None
    return elements


FORMAT = Format("mmax", (".mmax",), read, recognises, companions=companions)
