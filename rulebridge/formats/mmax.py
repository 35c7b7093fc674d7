"""MMAX2 (ISNotes, ARRAU, PCC): `DOC.mmax` names a file of words, and each level of annotation has a file of its own.

A project names its levels and attributes freely, so they are recognised by what they hold. An attribute whose values
are sets gives chains. One that points to other markables gives bridging or coreference, as its name or its type says.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from glob import escape
from os.path import isfile
from pathlib import Path
from typing import cast

from rulebridge.core.document import Span
from rulebridge.core.files import read_bytes, stem
from rulebridge.formats.format import Format, Source
from rulebridge.formats.markup import BRIDGING, IDENTITY, Markup
from rulebridge.formats.reading import Reading, tokenised_document
from rulebridge.formats.xml_files import parse_xml

NOTHING = ("", "empty", "none", "nonapp", "unmarked")
SENTENCE_LEVEL = re.compile(r"s|sent(ences?)?|satz|saetze")
MENTION_LEVEL = re.compile(r"entit(y|ies)|mentions?|referents?|primmark|phrases?|markables?|nps?")
CHAIN = re.compile(r".*(coref|chain|ident).*|set|member|entity_?(set|id)?")
BRIDGING_POINTER = re.compile("bridg|associat|related")
IDENTITY_POINTER = re.compile("coref|antecedent|anaphor|ident|^pointer$")
STATUS = re.compile("status|infstat")
SUBTYPE = re.compile("(type|rel|relation|kind)$")
TYPES = ("entity_type", "etype", "category", "semantic_class")
STATUSES = ("information_status", "infstat", "status")
ISNOTES_POINTERS = ("bridged_from", "second_bridged_from", "third_bridged_from")


@dataclass
class _MmaxMarkable:
    span: Span
    values: dict[str, str]  # its attributes, with their names in lower case
    line: int


@dataclass
class _Level:
    file: Path
    markables: dict[str, _MmaxMarkable]  # by id

    def has(self, attribute: re.Pattern[str]) -> bool:
        return any(
            attribute.search(name) for name in {name for each in self.markables.values() for name in each.values}
        )


def recognises(source: Source) -> bool:
    return source.opening.lstrip().startswith("<") and "<mmax_project" in source.opening


def read(source: Source) -> Iterator[Reading]:
    words_file, level_files = _files(source)
    words = list(parse_xml(read_bytes(words_file), words_file).iter("{*}word"))
    position = {word.get("id", ""): number for number, word in enumerate(words)}
    markup = Markup(source.path)
    levels = {name: _level(file, position, markup) for name, file in level_files.items()}
    sentence_level = next((levels[name] for name in levels if SENTENCE_LEVEL.fullmatch(name)), _Level(source.path, {}))
    used = _Reference(levels, markup)
    bounds, sentences = {edge for each in sentence_level.markables.values() for edge in each.span}, list[int]()
    for word in range(len(words)):
        sentences.append(word if word in bounds or not sentences else sentences[-1])
    if words:
        forms = [(word.text or "").strip() or "_" for word in words]
        reading = markup.reading(tokenised_document(stem(source.path), forms, sentences), used.has_chains)
        unused = [name for name, level in levels.items() if level is not sentence_level and level.markables]
        if unused and not reading.gold:
            reading.notes.append(
                f"{source.path}: no mentions, chains or links were found in the levels {', '.join(unused)}"
            )
        reading.notes += [
            f"{source.path}: the pointers in '{name}' are neither coreference nor bridging" for name in used.unknown
        ]
        yield reading


def companions(source: Source) -> list[Path]:
    """The other files that a project's document is read from."""
    words_file, level_files = _files(source)
    return [words_file, *level_files.values()]


def _files(source: Source) -> tuple[Path, dict[str, Path]]:
    """The file of words, and each level's file. Levels that `common_paths.xml` does not list are found by name."""
    folder, name = source.path.parent, stem(source.path)
    if not (words := (parse_xml(source.data, source.path).findtext(".//{*}words") or "").strip()):
        raise source.error("this MMAX2 project names no file of <words>")
    common = folder / "common_paths.xml"
    settings = list(parse_xml(read_bytes(common), common).iter()) if common.is_file() else []
    values = [(each, (each.text or "").strip().replace("\\", "/")) for each in settings]
    paths = {"basedata_path": "Basedata", "markable_path": "markables"} | {str(each.tag): text for each, text in values}
    basedata, markables = (_folder(folder, paths[key]) for key in ("basedata_path", "markable_path"))
    if not isfile(basedata / words):  # noqa: PTH113, which takes a name that is too long for a missing file
        raise source.error(f"its words should be in {basedata / words}, which is missing")
    listed = {
        each.get("name", "").lower(): markables / text.replace("$", name)
        for each, text in values
        if each.tag == "level"
    }
    unlisted = sorted(markables.glob(f"{escape(name)}_*_level.xml"))
    found = {file.name[len(name) + 1 : -len("_level.xml")].lower(): file for file in unlisted}
    levels = listed or {level: file for level, file in found.items() if not _is_other_document(folder, name, level)}
    return basedata / words, {level: file for level, file in levels.items() if isfile(file)}  # noqa: PTH113


def _folder(parent: Path, name: str) -> Path:
    """A project made on Windows may spell a folder in another letter case."""
    same = (path for path in parent.iterdir() if path.name.lower() == name.strip("/").lower())
    return next(same, parent / name)


def _is_other_document(folder: Path, name: str, level: str) -> bool:
    """`a_2_coref_level.xml` belongs to `a_2.mmax`, not to `a.mmax`."""
    return (folder / f"{name}_{level.partition('_')[0]}.mmax").exists()


def _level(file: Path, position: dict[str, int], markup: Markup) -> _Level:
    """A discontinuous markable, `word_1..word_3,word_7`, becomes the span from its first word to its last."""
    level, markup.damage.path = _Level(file, {}), file
    for element in parse_xml(read_bytes(file), file).iter("{*}markable"):
        values, line = {str(key).lower(): str(value) for key, value in element.items()}, cast(int, element.sourceline)
        name, span = values.pop("id", ""), values.pop("span", "")
        edges = [position.get(word.strip(), -1) for word in re.split(r"\.\.|,", span)]
        if min(edges) < 0:
            markup.damage.note(line, f"the span '{span}' leads to no words")
        elif name in level.markables:
            markup.damage.note(line, f"a second markable is called '{name}'")
        else:
            level.markables[name] = _MmaxMarkable((min(edges), max(edges) + 1), values, line)
    return level


class _Reference:
    """Adds the levels that are about reference to the markup."""

    def __init__(self, levels: dict[str, _Level], markup: Markup) -> None:
        self.levels, self.markup = levels, markup
        self.has_chains = "coref" in levels
        self.unknown: dict[str, None] = {}  # attributes whose pointers were not understood
        self.chain_levels: dict[Span, str] = {}
        self.is_isnotes = any(level.has(STATUS) and level.has(re.compile("bridged_from")) for level in levels.values())
        others = {name: level for name, level in levels.items() if not SENTENCE_LEVEL.fullmatch(name)}
        linked = [name for name, level in others.items() if level.has(BRIDGING_POINTER) or level.has(STATUS)]
        chained = [
            name
            for name, level in others.items()
            if name == "coref" or level.has(IDENTITY_POINTER) or self._has_sets(level)
        ]
        # ISNotes' `coref` level has spans that are no mentions; where it is the only level, they all are.
        mention_levels = linked or [name for name in others if MENTION_LEVEL.fullmatch(name)] or chained
        for name in dict.fromkeys([*chained, *mention_levels]):
            markup.damage.path = levels[name].file
            for markable in levels[name].markables.values():
                self._add(markable, name, is_mention=name in mention_levels)

    @staticmethod
    def _has_sets(level: _Level) -> bool:
        return any(_chain(markable) for markable in level.markables.values())

    def _add(self, markable: _MmaxMarkable, level: str, is_mention: bool) -> None:
        values, status = markable.values, _status(markable.values)
        is_mention &= values.get("mention") != "no" and values.get("reference") != "non_referring"
        kind = next((values[name] for name in TYPES if name in values), "")
        self.markup.add(markable.span, is_mention, kind, status)
        if chain := _chain(markable):
            self.has_chains = True
            if self.chain_levels.setdefault(markable.span, level) == level:  # ARRAU repeats its chains on two levels
                self.markup.add_to_chain(markable.span, (level, chain), markable.line)
        pointers = [name for name, value in values.items() if self._is_pointer(value, level)]
        if self.is_isnotes:  # its other pointers are not counted as bridging
            named = [name for name in ISNOTES_POINTERS if values.get(name, "") not in NOTHING]
            pointers = named or [ISNOTES_POINTERS[0]] if status == "mediated/bridging" else []
        for name in pointers:
            self._add_pointer(markable, level, name)

    def _is_pointer(self, value: str, level: str) -> bool:
        first = re.split(r"[;,\s]+", value)[0]
        return bool(self._target(first, level) and not first.isdecimal()) or bool(re.search(r"markable_\d+$", first))

    def _target(self, pointer: str, own_level: str) -> _MmaxMarkable | None:
        """A pointer is an id, with the level's name before it if that is another: `entity:markable_3`."""
        level, _, name = pointer.rpartition(":")
        return found.markables.get(name) if (found := self.levels.get(level.lower() or own_level)) else None

    def _add_pointer(self, markable: _MmaxMarkable, level: str, name: str) -> None:
        relation = _bridging_relation(name, markable.values)
        if relation is None and not (IDENTITY_POINTER.search(name) or IDENTITY.match(name)):
            self.unknown[name] = None
            return
        for pointer in re.split(r"[;,\s]+", markable.values.get(name, "").strip() or "empty"):
            if not (target := self._target(pointer, level)):
                self.markup.damage.note(markable.line, f"the pointer '{pointer}' leads to no markable")
                continue
            self.markup.add(target.span, is_mention=False)
            if relation is not None:
                self.markup.link(markable.span, target.span, relation, markable.line)
            elif not re.search(r"[;,]", markable.values[name]):  # several targets are a split antecedent
                self.has_chains = True
                self.markup.join(markable.span, target.span)


def _chain(markable: _MmaxMarkable) -> str:
    """The set that a markable is in. MMAX2 calls its sets `set_1`, `set_2`, ..."""
    for name, value in markable.values.items():
        if CHAIN.fullmatch(name) and re.fullmatch(r"(set_?)?\d+", value):
            return value
    return next(
        (value for name in ("coref_set", "coref_class") if (value := markable.values.get(name, "")) not in NOTHING), ""
    )


def _bridging_relation(pointer: str, values: dict[str, str]) -> str | None:
    """The subtype of the link that a pointer stands for; None if it is no bridging link."""
    types = {name: value for name, value in values.items() if SUBTYPE.search(name)}
    if not BRIDGING_POINTER.search(pointer):  # one pointer for all kinds of anaphora, and a type that says which
        labelled = (BRIDGING.match(value) for value in types.values())
        return next((label[1] for label in labelled if label), None)
    about_bridging = (name for name in types if BRIDGING_POINTER.search(name) or name in ("type", "relation"))
    own = max(about_bridging, key=lambda name: SequenceMatcher(None, name, pointer).ratio(), default="")
    return "" if types.get(own, "") in NOTHING else types[own]


def _status(values: dict[str, str]) -> str:
    status = next((values[name] for name in STATUSES if values.get(name, "") not in NOTHING), "")
    # One markable of ISNotes has its subtype under `mention`.
    subtype = values.get("mediated_type") or values.get("mention", "yes")
    return f"{status}/{subtype}" if status == "mediated" and subtype != "yes" else status


FORMAT = Format("mmax", (".mmax",), read, recognises, companions=companions)
