"""What some documents contribute to a run's folder, as a plain value that can be sent and stored."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from rulebridge.core.document import Document, Link, Mention, Phrase, Words
from rulebridge.core.packing import unpacked
from rulebridge.evaluation.answers import Outcome
from rulebridge.evaluation.funnels import Step
from rulebridge.evaluation.judgements import Judgements
from rulebridge.evaluation.scores import RuleKey, Tally
from rulebridge.evaluation.status import status_lines
from rulebridge.evaluation.verdicts import verdicts
from rulebridge.formats import Reading, UniqueIds
from rulebridge.report import Report
from rulebridge.report.contexts import Context, as_json
from rulebridge.report.rules import RuleReport
from rulebridge.resolver import Resolver, batches
from rulebridge.runs.corpus import Notes

ID_FIRST = re.compile(r'(?m)^(\{"(?:doc|id)": ?)("(?:[^"\\]|\\.)*")')  # as each line that we write begins
Source = Callable[[], Iterable[Reading]]  # a file, or a piece of one


@dataclass(frozen=True)
class OutputOptions:
    """What a part is to hold."""

    gold_anaphors: bool
    report: bool
    documents: bool  # analysed, for writing them in other formats
    marks: Judgements


@dataclass
class ShardResult:
    tally: Tally
    notes: Notes = field(default_factory=Notes)
    origins: dict[str, tuple[str, Path | None]] = field(default_factory=dict)  # for each id here, its own and its file
    lines: dict[str, list[str]] = field(default_factory=dict)  # by the name of their file
    report: Report = field(default_factory=Report)
    judged: Counter[Any] = field(default_factory=Counter)
    resolved: list[tuple[Document, list[Link]]] = field(default_factory=list)
    languages: dict[str, dict[str, Any]] = field(default_factory=dict)  # where their rules and lexicons were found
    versions: dict[str, str] = field(default_factory=dict)  # of what was known about each language

    @classmethod
    def of(cls, sources: Iterable[Source], resolver: Resolver, wanted: OutputOptions) -> "ShardResult":
        part = cls(Tally(resolver.oracle))
        for batch in batches(part._readings(sources)):
            part._add(resolver.outcome(batch, wanted.gold_anaphors), wanted)
            language = batch[0].document.language
            lexicon = resolver.loader(language).lexicon
            used = {lexicon.paths[name].parent for name in lexicon.loaded}
            folders = {str(folder): lexicon.folders.index(folder) for folder in used}  # with their precedence
            part.languages[language] = {"rules": str(resolver.rule_set(language).place), "lexicons": folders}
        return part

    @classmethod
    def unpack(cls, data: bytes) -> "ShardResult":
        counts = Tally, RuleKey, Report, RuleReport, Step, Context
        documents = Document, Words, Mention, Link, Phrase
        part: ShardResult = unpacked(data, cls, Notes, *counts, *documents)
        return part

    def _readings(self, sources: Iterable[Source]) -> Iterator[Reading]:
        unique = UniqueIds()
        for source in sources:
            for reading in self.notes.readings(source):
                named = unique(reading)
                self.origins[named.document.id] = reading.document.id, reading.file
                yield named

    def _add(self, outcome: Outcome, wanted: OutputOptions) -> None:
        resolution, oracle = outcome.resolution, self.tally.oracle
        links = resolution.links(oracle)
        texts = {
            "links.jsonl": "".join(link.as_line() for link in links),
            "verdicts.jsonl": "".join(document.as_line() for document in verdicts(outcome)),
            "status.jsonl": status_lines(resolution),
        }
        for name, text in texts.items():
            if text is not None:
                self.lines.setdefault(name, []).append(text)
        self.tally.add(Tally.of(outcome, oracle))
        self.judged.update(wanted.marks.count(resolution))
        if wanted.report:
            self.report.add(Report.of(outcome, oracle))
        if wanted.documents:
            by_id = {document.id: (document, list[Link]()) for document in resolution.mentions.documents}
            for link in links:
                by_id[link.doc][1].append(link)
            self.resolved += by_id.values()

    def rename(self, unique: UniqueIds) -> None:
        """Give the documents their ids in the whole run. A worker cannot know which ones earlier shards have taken."""
        new = {old: unique.name(*origin) for old, origin in self.origins.items()}
        if all(old == name for old, name in new.items()):
            return

        def renamed(text: str, quote: Callable[[str], str] = lambda name: json.dumps(name, ensure_ascii=False)) -> str:
            return ID_FIRST.sub(lambda found: found[1] + quote(new[json.loads(found[2])]), text)

        self.origins = {new[old]: origin for old, origin in self.origins.items()}
        self.lines = {name: list(map(renamed, texts)) for name, texts in self.lines.items()}
        self.report.contexts = [each._replace(json=renamed(each.json, as_json)) for each in self.report.contexts]
        self.judged = Counter({(new[doc], *rest): count for (doc, *rest), count in self.judged.items()})
        self.resolved = [
            (replace(document, id=new[document.id]), [replace(link, doc=new[link.doc]) for link in links])
            for document, links in self.resolved
        ]
