"""What a run does with the corrections of `--judgements`.

It gives precision over the marked links, scores the finished documents as gold, and corrects what it exports. A mark
belongs to a link, not to a rule, so it still counts after the rules have changed.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from rulebridge.core.document import Document, Link, Span
from rulebridge.core.versions import digest
from rulebridge.engine import Resolution
from rulebridge.evaluation.scores import percent
from rulebridge.formats import Reading, Source
from rulebridge.formats.judgements import Finish, JudgementLog
from rulebridge.formats.writing import Annotation, Bridge, one_line

ADDED = "manual"  # stands in an export for the rule, where someone added the link


class Judgements(JudgementLog):
    @classmethod
    def read(cls, paths: Sequence[Path]) -> "Judgements":
        return cls(map(Source.of, paths))

    def __repr__(self) -> str:
        """Stands for the content, since a run's checkpoints are named by its options."""
        return f"Judgements({digest(map(repr, self.lines()))})"

    def with_gold(self, reading: Reading) -> Reading:
        """A finished document gets its accepted links as gold, unless it has gold links of its own."""
        if not self.texts or (reading.gold and reading.gold.is_labelled):
            return reading
        if (corrections := self.on(reading.document)).is_finished:
            return corrections.as_gold(reading)
        # Input with mentions alone would otherwise be scored, beside the finished documents, as having no links.
        has_finished = any(isinstance(each, Finish) and each.finished for each in self.decisions)
        return replace(reading, gold=None) if has_finished else reading

    def count(self, resolution: Resolution) -> Counter[Any]:
        """Counts that add up over the shards of a run.

        The keys are `("found", line)`, `"finished"`, and `(rule, is right)`, where the rule None is the whole set.
        """
        if not self.decisions:
            return Counter()
        mentions = resolution.mentions
        corrections = [self.on(document) for document in mentions.documents]
        counts = Counter[Any](("found", number) for each in corrections for number in each.found)
        counts["finished"] = sum(each.is_finished for each in corrections)
        verdicts = {(doc, *mark.spans): mark.right for doc, each in enumerate(corrections) for mark in each.marks}
        is_marked = np.array([bool(each.marks) for each in corrections], bool)
        for number, trace in enumerate(resolution.traces):
            if not trace.ranking:
                continue
            best = trace.ranking.pairs.only(trace.ranking.best)
            best = best.only(is_marked[mentions.doc[best.anaphor]])
            for row, candidate in zip(best.anaphor.tolist(), best.candidate.tolist(), strict=True):
                link = int(mentions.doc[row]), mentions.phrase(row)[2:4], mentions.phrase(candidate)[2:4]
                if (is_right := verdicts.get(link)) is not None:
                    counts[(resolution.rule_set.language, number + 1), is_right] += 1
                    counts[None, is_right] += int(resolution.winner[row] == number)
        return counts

    def add_to(self, summary: dict[str, Any], counts: Counter[Any]) -> None:
        """The system's figures are over its links; a rule's are over all its firings, like its precision on gold."""

        def figures(rule: tuple[str, int] | None) -> dict[str, Any]:
            right, marked = counts[rule, True], counts[rule, True] + counts[rule, False]
            return {"marked": marked, "right": right, "precision": percent(right, marked)}

        marks = [mark for mark in self.marks if mark.right is not None]
        summary["judgements"] = {"in_file": len(marks), **figures(None)}
        summary["finished"] = counts["finished"]
        summary["gone"] = [
            f"{mark.doc}: '{one_line(mark.anaphor.text)}' → '{one_line(mark.antecedent.text)}'"
            for mark in marks
            if not counts["found", mark.number]
        ]
        for rule in summary["rules"]:
            rule["judgements"] = figures((rule["language"], rule["place"]))

    def corrected(self, document: Document, links: Iterable[Link]) -> Annotation:
        """The accepted links; and in an unfinished document also the unmarked ones, on the remaining anaphors."""
        corrections = self.on(document)
        if not corrections.marks and not corrections.is_finished:
            return Annotation.of_links(document, links)
        by_characters = {(link.anaphor[2:4], link.antecedent[2:4]): link for link in links}
        # Two words can share their characters, as the parts of German "im" do; a mention knows which one it means.
        mentions = {document.phrase(each.start, each.end)[2:4]: each[:2] for each in document.mentions or ()}

        def words(characters: Span) -> Span:
            return mentions.get(characters) or document.words.span_at(*characters)

        bridges = []
        for mark in corrections.accepted:
            bridge = Bridge(words(mark.spans[0]), words(mark.spans[1]), mark.relation, ADDED)
            if link := by_characters.get(mark.spans):
                bridge = Bridge(link.anaphor.span, link.antecedent.span, mark.relation, link.rule, link.score)
            bridges.append(bridge)
        if not corrections.is_finished:
            settled = {bridge.anaphor for bridge in bridges}
            rejected = {mark.spans for mark in corrections.marks if mark.right is False}
            kept = (
                link
                for spans, link in by_characters.items()
                if spans not in rejected and link.anaphor.span not in settled
            )
            bridges += Annotation.of_links(document, kept).bridges
        return Annotation(document, sorted(bridges, key=lambda bridge: bridge[:2]), not corrections.is_finished)
