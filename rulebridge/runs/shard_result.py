"""The result of resolving one shard: plain data that a worker can send back, and that can be kept as a checkpoint."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from rulebridge.core.document import Document, Link
from rulebridge.core.files import as_json, json_line
from rulebridge.core.packing import unpacked
from rulebridge.evaluation.answers import Outcome
from rulebridge.evaluation.judgements import Judgements
from rulebridge.evaluation.scores import Tally
from rulebridge.evaluation.status import status_lines
from rulebridge.evaluation.verdicts import verdicts
from rulebridge.formats import Reading, UniqueIds
from rulebridge.formats.run_folder import EXTRACTED, LINKS, STATUS, VERDICTS
from rulebridge.report import Report
from rulebridge.resolver import Resolver, batches
from rulebridge.runs.corpus import Notes, Reader

LEADING_ID = re.compile(r'(\{"doc": )("(?:[^"\\]++|\\.)*+")')  # each line of a run's files begins so


@dataclass(frozen=True)
class OutputOptions:
    """The options that decide what a shard's result holds."""

    gold_anaphors: bool
    report: bool
    documents: bool  # keep the analysed documents, to export them
    marks: Judgements


@dataclass
class ShardResult:
    tally: Tally
    notes: Notes = field(default_factory=Notes)
    original_ids: dict[str, str] = field(default_factory=dict)  # by the id that a document has here
    files: dict[str, str] = field(default_factory=dict)  # likewise
    lines: dict[str, list[str]] = field(default_factory=dict)  # by the name of their file
    report: Report = field(default_factory=Report)
    judged: Counter[Any] = field(default_factory=Counter)
    resolved: list[tuple[Document, list[Link]]] = field(default_factory=list)
    languages: dict[str, dict[str, Any]] = field(default_factory=dict)  # where their rules and lexicons were found
    versions: dict[str, dict[str, Any]] = field(default_factory=dict)  # by language, as in summary.json
    is_outdated: bool = False  # a rule, lexicon or model was saved while the shard was being resolved

    @classmethod
    def of(cls, readers: Iterable[Reader], resolver: Resolver, options: OutputOptions) -> "ShardResult":
        result = cls(Tally(resolver.oracle))
        for batch in batches(map(options.marks.with_gold, result._readings(readers))):
            result._add(resolver.outcome(batch, options.gold_anaphors), options)
            language = batch[0].document.language
            lexicon = resolver.loader(language).lexicon
            used = {lexicon.paths[name].parent for name in lexicon.loaded}
            folders = {str(folder): lexicon.folders.index(folder) for folder in used}  # with their precedence
            rules = str(resolver.rule_set(language).place)
            result.languages[language] = {"name": lexicon.settings.name, "rules": rules, "lexicons": folders}
        result.versions = {language: resolver.versions(language) for language in result.languages}
        return result

    @classmethod
    def unpack(cls, data: bytes) -> "ShardResult":
        result: ShardResult = unpacked(data, cls)
        return result

    def _readings(self, readers: Iterable[Reader]) -> Iterator[Reading]:
        unique = UniqueIds()
        for reader in readers:
            for reading in self.notes.readings(reader):
                named = unique(reading)
                self.original_ids[named.document.id] = reading.document.id
                self.files[named.document.id] = str(reading.file)
                if reading.is_extracted:  # the links' offsets refer to this text, and not to the file
                    line = json_line({"doc": named.document.id, "text": reading.document.text})
                    self.lines.setdefault(EXTRACTED, []).append(line)
                yield named

    def _add(self, outcome: Outcome, options: OutputOptions) -> None:
        resolution, oracle = outcome.resolution, self.tally.oracle
        links = resolution.links(oracle)
        texts = {
            LINKS: "".join(link.as_line() for link in links),
            VERDICTS: "".join(document.as_line() for document in verdicts(outcome)),
            STATUS: status_lines(resolution),
        }
        for name, text in texts.items():
            if text is not None:
                self.lines.setdefault(name, []).append(text)
        self.tally.add(Tally.of(outcome, oracle))
        self.judged.update(options.marks.count(resolution))
        if options.report:
            self.report.add(Report.of(outcome, oracle, options.marks))
        if options.documents:
            by_id = {document.id: (document, list[Link]()) for document in resolution.mentions.documents}
            for link in links:
                by_id[link.doc][1].append(link)
            self.resolved += by_id.values()

    def rename(self, unique: UniqueIds) -> None:
        """Give the documents their ids in the whole run. A worker cannot know which ones earlier shards have taken."""
        new = {old: unique.name(original, self.files[old]) for old, original in self.original_ids.items()}
        if all(old == name for old, name in new.items()):
            return
        self.files = {new[old]: file for old, file in self.files.items()}
        quoted = {as_json(old): as_json(name) for old, name in new.items()}
        self.lines = {
            name: [LEADING_ID.sub(lambda found: found[1] + quoted[found[2]], text) for text in texts]
            for name, texts in self.lines.items()
        }
        self.report.rename(new)
        self.resolved = [
            (replace(document, id=new[document.id]), [replace(link, doc=new[link.doc]) for link in links])
            for document, links in self.resolved
        ]
