"""How two runs differ, as the terminal shows it."""

from collections import Counter
from textwrap import shorten
from typing import Any

from rulebridge.cli.terminal import console, show_table, task_scores
from rulebridge.core.display import counted
from rulebridge.evaluation.comparison import Comparison

FIGURES = {"p": "P", "r": "R", "f1": "F1"}


def show_links(comparison: Comparison, limit: int) -> None:
    if any(comparison.left_out):
        before, after = comparison.left_out
        console.print(f"Not compared: {counted(before, 'document')} only before, and {after} only after.")
    for title, sign, links in (("Gained", "+", comparison.gained), ("Lost", "-", comparison.lost)):
        verdicts = Counter(link.verdict for link in links if link.verdict)
        parts = ", ".join(f"{count} {verdict}" for verdict, count in sorted(verdicts.items()))
        console.print(f"{title} {counted(len(links), 'link')}" + f" ({parts})" * bool(parts))
        for link in links[:limit]:
            text = f"{shorten(link.anaphor, 40)} -> {shorten(link.antecedent, 40)}"
            console.print(f"  {sign} {text}  ({'; '.join(filter(None, [link.doc, link.rule, link.verdict]))})")
        if len(links) > limit > 0:
            console.print(f"  ... and {len(links) - limit} more")
    for (old, new), count in comparison.reassigned.most_common():
        console.print(f"Kept {counted(count, 'link')} that {new} now wins in place of {old}")


def show_scores(before: dict[str, Any], after: dict[str, Any]) -> None:
    show_table(["", "Before", "After", "Change"], score_rows(before, after))


def score_rows(before: dict[str, Any], after: dict[str, Any]) -> list[list[object]]:
    """Of two summaries: the system's scores, and the rules whose figures differ."""
    old, new = _figures(before), _figures(after)
    owners = {name[0] for name in old | new if old.get(name) != new.get(name)}
    names = [name for name in new | old if name[0] in owners or not name[0]]
    return [[" ".join(filter(None, name)), *with_change(old.get(name), new.get(name))] for name in names]


def _figures(summary: dict[str, Any]) -> dict[tuple[str, str], float | None]:
    """By the rule, or "" for the system, and the figure's name."""
    figures = {("", "links"): summary["links"]}
    for task, scores in task_scores(summary).items():
        figures |= {("", f"{task} {name}"): scores[key] for key, name in FIGURES.items()}
    has_languages = len({rule["language"] for rule in summary["rules"]}) > 1
    for rule in summary["rules"]:
        owner = rule["rule"] + f" ({rule['language']})" * has_languages + " (fallback)" * rule["fallback"] + ":"
        figures |= {(owner, "fired"): rule["fired"], (owner, "won"): rule["won"]}
        if "link_precision" in rule:
            figures[owner, "link precision"] = rule["link_precision"][0]
    return figures


def with_change(before: float | None, after: float | None) -> list[object]:
    if before is None or after is None:
        return [before, after, None]
    change = round(after - before, 1)
    return [before, after, f"{change:+}" if change else ""]
