"""The figures of summary.json, joined with the report's own, in the shape that the templates set them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

from rulebridge.evaluation.breakdowns import DISTANCES, UNKNOWN
from rulebridge.evaluation.comparison import VERDICTS
from rulebridge.evaluation.funnels import STAGES, Step
from rulebridge.evaluation.judgements import Judgements
from rulebridge.evaluation.misses import FOUND
from rulebridge.evaluation.scores import RuleKey, Tally, figures
from rulebridge.formats.judgements import VERSION
from rulebridge.report import Report
from rulebridge.report.rules import RuleReport

STAGE_NAMES = {
    "mention": "The anaphor is not among the mentions",
    "filter": "The rule set’s filter stops the anaphor",
    "anaphor": "No rule takes it for an anaphor",
    "pool": "The antecedent is not among the candidates",
    "where": "A condition rules the antecedent out",
    "prefer": "Another candidate ranks higher",
    "require": "The antecedent ranks first, but fails a requirement",
    "precedence": "A rule is right, but an earlier one wins",
}


@dataclass(frozen=True)
class Page:
    """Each method gives the rows of one table."""

    report: Report
    tally: Tally
    summary: dict[str, Any]

    def rule_set(self) -> str:
        return Path(self.summary["setting"]["rules"]).stem

    def title(self) -> str:
        return f"{self.rule_set()} on {self.corpus()}"

    def corpus(self) -> str:
        if self.summary["setting"]["sample"]:
            return "the bundled sample"
        first, *others = self.summary["setting"]["inputs"]
        name = "/".join(Path(first).parts[-2:])
        return f"{name} and {len(others):,} more" if others else name or "this folder"

    def layers(self) -> dict[str, str]:
        """What was given, and what predicted."""
        setting = self.summary["setting"]
        chains = {"auto": "predicted", "none": "not used"}.get(setting["coref"])
        origin = defaultdict(lambda: "predicted", dict.fromkeys(setting["given"], "given in the input"))
        origin |= {name: "given in part of the input" for name in origin if name in setting["lacking"]}
        return {
            "Syntax": origin["syntax"],
            "Mentions": f"{origin['mentions']} ({self.summary['mentions']:,})",
            "Coreference": chains or origin["chains"],
            "Anaphors": "gold; only their antecedents are predicted" if setting["gold_anaphors"] else "predicted",
        }

    def versions(self) -> Iterator[tuple[str, str]]:
        versions = self.summary["versions"]
        yield from ((name, value) for name, value in versions.items() if isinstance(value, str))
        for language, found in versions["languages"].items():
            parts = {name: value for name, value in found.items() if isinstance(value, str)}
            parts |= {f"model {name}": value for name, value in found["models"].items()}
            for name, value in parts.items():
                yield self._noted("spaCy’s model" if name == "spacy_model" else name.capitalize(), language), value

    def scores(self) -> list[tuple[str, int, dict[str, float]]]:
        hits, oracle = self.tally.system, self.tally.oracle
        return [
            ("Recognition", hits["recognised"], self.summary["recognition"]),
            ("Resolution", hits[1], self.summary["resolution"]),
            *[(f"Oracle {oracle}", hits[oracle], self.summary["oracle"][-1])] * (oracle > 1),
        ]

    @cached_property
    def rules(self) -> list[dict[str, Any]]:
        return [
            self._rule(key, scores) for key, scores in zip(sorted(self.tally.rules), self.summary["rules"], strict=True)
        ]

    def _rule(self, key: RuleKey, scores: dict[str, Any]) -> dict[str, Any]:
        rule, names = self.report.rules[key.language, key.place], self._names[key.language, key.place - 1]
        rivals: dict[int, Counter[str]] = defaultdict(Counter)
        for (other, name), count in sorted(rule.against.items()):
            rivals[other][name] = count
        return {
            **vars(rule),
            **scores,
            **names,
            "counts": self.tally.rules[key],
            "funnel": self._funnel(key.language, names["id"], rule),
            "rivals": [{**self._names[key.language, other], "counts": counts} for other, counts in rivals.items()],
            "without": self._without(rule.without),
        }

    @cached_property
    def _names(self) -> dict[tuple[str, int], dict[str, str]]:
        """By language and number: each rule's label, and an id for addresses that outlasts a change of precedence."""
        return {
            (key.language, key.place - 1): {
                "id": f"{key.language}-{quote(key.rule, safe='').replace('%', '~')}" + "~fallback" * key.fallback,
                "name": self._noted(key.rule, key.language, key.fallback),
            }
            for key in self.tally.rules
        }

    def _noted(self, name: str, language: str, is_fallback: bool = False) -> str:
        notes = [language] * (len(self.report.filters) > 1) + ["fallback"] * is_fallback
        return name + (f" ({', '.join(notes)})" if notes else "")

    def _at_filter(self, language: str) -> str:
        """The query for the gold links that one language's filter stops."""
        return "stage=filter" + f"&language={language}" * (len(self.report.filters) > 1)

    def _funnel(self, language: str, id: str, rule: RuleReport) -> list[dict[str, Any]]:
        """Each row has a step, the counts after it, and the query that lists the gold links lost there."""
        mentions, gold = (self.report.mentions[language, name] for name in ("all", "gold"))
        tried, *left = rule.survivors.tolist()
        rows = [(Step("mention", "all mentions"), [mentions, gold, gold], "")]
        if self.summary["setting"]["gold_anaphors"]:
            rows = [(Step("mention", "the gold anaphors"), tried, "")]
        elif self.report.filters[language]:
            rows.append((Step("filter", "the rule set’s filter"), tried, self._at_filter(language)))
        rows += [(step, left[at], f"through={id}&step={at}") for at, step in enumerate(rule.steps)]
        return [dict(zip(("step", "counts", "query"), row, strict=True)) for row in rows]

    def _without(self, change: Counter[Any]) -> dict[str, float | None]:
        system = self.tally.system
        right, predicted, gold = system[1] + change["right"], system["predicted"] + change["predicted"], system["gold"]
        gain = 200 * (right / (predicted + gold) - system[1] / (system["predicted"] + gold)) if gold else None
        return figures(right, predicted, gold) | {
            "right": right,
            "predicted": predicted,
            "change": gain and round(gain, 1),
        }

    def stages(self) -> list[dict[str, Any]]:
        """How many gold links were lost at each stage."""
        lost = Counter[int]()
        for (_, stage, *_), count in self.report.misses.items():
            lost[stage] += count
        return [{"id": stage, "name": STAGE_NAMES[stage], "count": lost[number]} for number, stage in enumerate(STAGES)]

    def stops(self) -> list[dict[str, Any]]:
        """The lines that stopped the closest rule, the costliest first."""
        rows = []
        by_cost = sorted(self.report.misses.items(), key=lambda item: (-item[1], item[0]))
        for (language, stage, number, step, cause), count in by_cost:
            if stage == STAGES.index("filter"):
                name, query = self._noted("the rule set’s filter", language), self._at_filter(language)
                line = self.report.filters[language][step]
            elif number >= 0 and stage != FOUND:
                rule, line = self._names[language, number], self.report.rules[language, number + 1].steps[step]
                name, query = rule["name"], f"closest={rule['id']}"
                if cause:
                    line = Step("pool", f"the antecedent is no candidate: {cause}")
                    query += f"&{urlencode({'because': cause})}"
            else:
                continue
            rows.append({"name": name, "query": f"{query}&step={step}", "line": line, "count": count})
        return rows

    def breakdowns(self) -> dict[str, dict[str, list[int]]]:
        """For each kind of link: gold, recognised and resolved. A division that the corpus lacks is left out."""
        tables: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(lambda: [0, 0, 0]))
        for (division, kind, reached), count in self.report.kinds.items():
            for level in range(reached + 1):
                tables[division][kind][level] += count
        order = {name: number for number, name in enumerate(DISTANCES)}
        return {
            division: dict(sorted(table.items(), key=lambda row: (order.get(row[0], len(order)), -row[1][0], row[0])))
            for division, table in tables.items()
            if list(table) != [UNKNOWN]
        }

    def data(self, judgements: Judgements) -> dict[str, Any]:
        """What the scripts need beside the documents."""
        keys = ("id", "name", "language", "blocks", "steps", "columns", "judgements")
        return {
            "title": self.title(),
            "hasGold": "resolution" in self.summary,
            "rules": [{key: rule.get(key) for key in keys} for rule in self.rules],
            "filters": self.report.filters,
            "stages": list(STAGE_NAMES.items()),
            "verdicts": VERDICTS | {"blocked": "blocks a gold anaphor"},
            "lines": judgements.lines(),
            "judgementsFormat": VERSION,
            "judgements": self.summary.get("judgements"),
        }
