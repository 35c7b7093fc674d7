"""The results of cross-validation, pooled over the folds."""

import json
from collections import defaultdict
from pathlib import Path
from typing import Any

from rulebridge.core.document import Link
from rulebridge.core.files import write_text
from rulebridge.dsl import RuleSet
from rulebridge.engine import resolve
from rulebridge.evaluation.answers import Answers, Outcome
from rulebridge.evaluation.scores import Tally
from rulebridge.evaluation.verdicts import Verdicts, verdicts


class Validation:
    def __init__(self) -> None:
        self.tallies: dict[tuple[str, bool], Tally] = defaultdict(Tally)
        self.links: dict[tuple[str, bool], list[Link]] = defaultdict(list)
        self.verdicts: dict[tuple[str, bool], list[Verdicts]] = defaultdict(list)

    def add(self, name: str, rule_set: RuleSet, held_out: Answers) -> None:
        """Resolve a fold, without and with gold anaphors, by a rule set that has not seen it."""
        for anaphors in (None, held_out.anaphor_spans):
            outcome = Outcome(resolve(rule_set, held_out.mentions, anaphors), held_out)
            self.tallies[name, anaphors is not None].add(Tally.of(outcome))
            self.links[name, anaphors is not None] += outcome.resolution.links()
            self.verdicts[name, anaphors is not None] += verdicts(outcome)

    def scores(self) -> dict[str, dict[str, Any]]:
        summaries = {key: tally.summary() for key, tally in self.tallies.items()}
        return {
            name: {
                "recognition F1": summary["recognition"]["f1"],
                "antecedent accuracy": summaries[name, True]["resolution"]["r"],
                "resolution F1": summary["resolution"]["f1"],
            }
            for (name, has_gold_anaphors), summary in summaries.items()
            if not has_gold_anaphors
        }

    def write(self, folder: Path) -> None:
        for (name, has_gold_anaphors), links in self.links.items():
            run = folder / ("-".join(name.replace(",", "").split()) + "-gold-anaphors" * has_gold_anaphors)
            write_text(run / "links.jsonl", "".join(link.as_line() for link in links))
            write_text(run / "verdicts.jsonl", "".join(doc.as_line() for doc in self.verdicts[name, has_gold_anaphors]))
            write_text(
                run / "summary.json", json.dumps(self.tallies[name, has_gold_anaphors].summary(), indent=2) + "\n"
            )
