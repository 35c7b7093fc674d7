"""The judgements file: the corrections that someone made in a report. Its finished documents are gold.

It is JSON lines of three kinds: a text, a mark on a link in it, and a note that it is finished (docs/report.md shows
them). Lines are only ever added, and the latest on a link counts, so files can be joined. Format 1 has marks alone.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, NamedTuple, TypeVar

from rulebridge.core.document import Document, Span
from rulebridge.core.files import well_formed
from rulebridge.formats.format import Format, Source
from rulebridge.formats.reading import CharacterLink, Reading, reading_with_links
from rulebridge.formats.relocation import Edit, Quote, occurrences

VERSION = 2
MOST_DRIFT = 200  # characters by which the two phrases of a mark without its text may have moved apart
EXPECTED = (
    "expected a JSON object with 'doc', 'right' (true or false), and 'anaphor' and 'antecedent' with 'start_char', "
    "'end_char' and 'text', or another line as the report's Save button writes it"
)


class MarkedText(NamedTuple):
    doc: str
    version: str  # a digest of the text, by which the other lines refer to it
    lang: str
    content: str  # not `text`, so that the file is not taken for input when it lies in a folder of texts

    def as_json(self) -> dict[str, Any]:
        return {"judgements": VERSION, **self._asdict()}


@dataclass(frozen=True, kw_only=True)
class Decision:
    number: int  # its place among all the lines that were read
    doc: str
    version: str  # "" in format 1
    time: str  # ISO 8601 in UTC; for an undated line, when its file was saved
    is_dated: bool

    def overrides(self, earlier: "Decision") -> bool:
        return self.time >= earlier.time or not (self.is_dated and earlier.is_dated)


@dataclass(frozen=True, kw_only=True)
class Mark(Decision):
    anaphor: Quote
    antecedent: Quote
    right: bool | None  # None takes an earlier mark back
    relation: str

    @property
    def spans(self) -> tuple[Span, Span]:
        return self.anaphor[:2], self.antecedent[:2]

    def as_json(self) -> dict[str, Any]:
        phrases = {"anaphor": self.anaphor._asdict(), "antecedent": self.antecedent._asdict()}
        line = {"doc": self.doc, "version": self.version, **phrases}
        return line | {"right": self.right, "relation": self.relation, "time": self.time}


@dataclass(frozen=True, kw_only=True)
class Finish(Decision):
    finished: bool

    def as_json(self) -> dict[str, Any]:
        return {"doc": self.doc, "version": self.version, "finished": self.finished, "time": self.time}


D = TypeVar("D", bound=Decision)


def latest(decisions: Iterable[D]) -> D | None:
    last = None
    for decision in sorted(decisions, key=lambda decision: decision.number):
        last = decision if last is None or decision.overrides(last) else last
    return last


def current(marks: Iterable[Mark]) -> list[Mark]:
    """The latest mark on each link, in the order of the text."""
    by_link = defaultdict(list)
    for mark in marks:
        by_link[mark.version or mark.doc, mark.spans].append(mark)
    return [last for link in sorted(by_link) if (last := latest(by_link[link]))]


@dataclass(frozen=True)
class Corrections:
    """What the judgements say about one document, at its present offsets."""

    marks: list[Mark] = field(default_factory=list)
    found: frozenset[int] = frozenset()  # the numbers of all marks that have a place in it, also the outdated ones
    finish: Finish | None = None

    @property
    def is_finished(self) -> bool:
        return bool(self.finish and self.finish.finished)

    @property
    def accepted(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.right]

    def as_gold(self, reading: Reading) -> Reading:
        links = (CharacterLink(*mark.spans, mark.relation) for mark in self.accepted)
        return replace(reading, gold=reading_with_links(reading.document, links).gold)


class JudgementLog:
    """The lines of some judgements files."""

    def __init__(self, sources: Iterable[Source] = ()) -> None:
        self.texts: dict[str, MarkedText] = {}  # by version
        self.decisions: list[Mark | Finish] = []
        for source in sources:
            self._add(source)
        self._by_text: dict[str, list[Mark | Finish]] = defaultdict(list)  # by version or, in format 1, by name
        self._versions: dict[str, set[str]] = defaultdict(set)  # by the text, and by the document's name
        for decision in self.decisions:
            self._by_text[decision.version or own_name(decision.doc)].append(decision)
            if decision.version:
                self._versions[own_name(decision.doc)].add(decision.version)
                self._versions[self.texts[decision.version].content].add(decision.version)

    def _add(self, source: Source) -> None:
        saved = datetime.fromtimestamp(source.path.stat().st_mtime if source.path.is_file() else 0, UTC)
        for number, line in source.lines():
            try:
                if line.strip():
                    self._add_line(json.loads(line), saved)
            except _LineError as error:
                raise source.error(str(error), number) from None
            except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
                raise source.error(EXPECTED, number) from None

    def _add_line(self, line: dict[str, Any], saved: datetime) -> None:
        doc, version = _checked(line["doc"], str), _checked(line.get("version", ""), str)
        if "judgements" in line:
            if line["judgements"] > VERSION:
                raise _LineError("a later version of rulebridge wrote this file; upgrade to read it")
            self.texts[version] = MarkedText(doc, version, _checked(line["lang"], str), _checked(line["content"], str))
            return
        if (version or "finished" in line) and version not in self.texts:
            raise _LineError(f"the line with the text of '{doc}' must come before this one")
        moment = datetime.fromisoformat(line["time"]).astimezone(UTC) if "time" in line else saved
        time = moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
        common = {"number": len(self.decisions), "doc": doc, "version": version, "time": time}
        fields: dict[str, Any] = common | {"is_dated": "time" in line}
        if "finished" in line:
            self.decisions.append(Finish(**fields, finished=_checked(line["finished"], bool)))
            return
        for part in ("anaphor", "antecedent"):
            start, end = (_checked(line[part][edge], int) for edge in ("start_char", "end_char"))
            fields[part] = quote = Quote(start, end, _checked(line[part]["text"], str))
            if version and not (0 <= start < end and self.texts[version].content[start:end] == quote.text):
                raise _LineError(f"the text of '{doc}' does not have '{quote.text}' from {start} to {end}")
        right, relation = _checked(line["right"], bool, type(None)), _checked(line.get("relation") or "", str)
        self.decisions.append(Mark(**fields, right=right, relation=relation))

    @property
    def marks(self) -> list[Mark]:
        return current(each for each in self.decisions if isinstance(each, Mark))

    def lines(self) -> list[dict[str, Any]]:
        """The same judgements without the outdated marks, each line with a time."""
        kept = {mark.number for mark in self.marks}
        decisions = (each for each in self.decisions if each.number in kept or isinstance(each, Finish))
        return [each.as_json() for each in (*self.texts.values(), *decisions)]

    def on(self, document: Document) -> Corrections:
        """Marks belong to a text, whatever it is called; or to an earlier version of it under the same name."""
        if not self.decisions:
            return Corrections()
        name, text = own_name(document.id), document.text
        marks = _found_without_text([each for each in self._by_text.get(name, ()) if isinstance(each, Mark)], text)
        finishes: list[Finish] = []
        for version in self._versions.get(name, set()) | self._versions.get(text, set()):
            if not (edit := Edit(self.texts[version].content, text)).is_same_document:
                continue
            old = [each for each in self._by_text[version] if isinstance(each, Mark)]
            moved = {mark.number: new for mark in old if (new := _moved(mark, edit))}
            marks += moved.values()
            holds = edit.adds_little and all(mark.number in moved for mark in current(old) if mark.right)
            ends = (each for each in self._by_text[version] if isinstance(each, Finish))
            finishes += [replace(end, finished=end.finished and holds) for end in ends]
        here = current(replace(mark, doc=name, version="") for mark in marks)
        return Corrections(here, frozenset(mark.number for mark in marks), latest(finishes))


def own_name(doc: str) -> str:
    """A repeated id becomes `NAME (FILE)`, and the file's path may be spelled in many ways."""
    return doc.partition(" (")[0]


class _LineError(Exception):
    """A well-formed line that cannot be used."""


def _checked(value: Any, *types: type) -> Any:
    if type(value) not in types:
        raise TypeError(value)
    return well_formed(value) if isinstance(value, str) else value


def _moved(mark: Mark, edit: Edit) -> Mark | None:
    anaphor, antecedent = edit.find(mark.anaphor), edit.find(mark.antecedent)
    return replace(mark, anaphor=anaphor, antecedent=antecedent) if anaphor and antecedent else None


def _found_without_text(marks: list[Mark], text: str) -> list[Mark]:
    """Format 1 keeps no context. Both phrases must have moved equally far, or else each must occur only once."""

    def shifts(quote: Quote) -> set[int]:
        return {at - quote.start_char for at in occurrences(quote.text, text)}

    def shifted(quote: Quote, by: int) -> Quote:
        return Quote(quote.start_char + by, quote.end_char + by, quote.text)

    options = [(shifts(mark.anaphor), shifts(mark.antecedent)) for mark in marks]
    votes, found = Counter(shift for first, second in options for shift in first & second), []
    for mark, (first, second) in zip(marks, options, strict=True):
        if first & second:
            first = second = {max(first & second, key=lambda shift: (votes[shift], -abs(shift)))}
        if len(first) == len(second) == 1 and abs(min(first) - min(second)) <= MOST_DRIFT:
            phrases = shifted(mark.anaphor, min(first)), shifted(mark.antecedent, min(second))
            found.append(replace(mark, anaphor=phrases[0], antecedent=phrases[1]))
    return found


def recognises(source: Source) -> object:
    return re.match(r'\s*\{(\s*"judgements"\s*:|.*"anaphor"\s*:\s*\{.*"right"\s*:)', source.opening)


def read(source: Source) -> Iterator[Reading]:
    """Each finished document once: where its text was edited, the last version that counts as finished."""
    log, finished = JudgementLog([source]), dict[int, tuple[Document, Corrections]]()
    for text in log.texts.values():
        corrections = log.on(document := Document(text.doc, text.content, text.lang))
        if corrections.finish and corrections.is_finished:
            finished[corrections.finish.number] = document, corrections
    if not finished:
        raise source.error("these judgements have no finished document, so they hold no gold; see --judgements")
    return (corrections.as_gold(Reading(document)) for document, corrections in finished.values())


FORMAT = Format("judgements", (), read, recognises, is_annotated=False)
