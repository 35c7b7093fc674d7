"""What the terminal shows: progress, tables, notes, and the summary of a run."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import rich.progress
from rich import box
from rich.console import Console
from rich.progress import BarColumn, SpinnerColumn, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.table import Table

from rulebridge.core.display import NOTES, counted
from rulebridge.core.progress import Progress, current_bars

FEW_LINKS = 30  # up to this many are listed, where there is no gold to score them by
SHOWN = 5  # of a long list of notes; summary.json has them all

console = Console(
    markup=False, highlight=False, emoji=False, soft_wrap=True, width=None if sys.stdout.isatty() else 140
)


@contextmanager
def step_bars() -> Iterator[rich.progress.Progress]:
    """Within this block, each long step shows a bar while it runs."""
    columns = SpinnerColumn(), TextColumn("{task.description}"), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    shown = Console(stderr=True)
    with rich.progress.Progress(*columns, console=shown, transient=True, disable=not sys.stderr.isatty()) as bars:
        token = current_bars.set(bars)
        try:
            yield bars
        finally:
            current_bars.reset(token)


@contextmanager
def progress_bar(description: str) -> Iterator[Progress]:
    """A bar for the whole work, above those of its steps."""
    with step_bars() as bars:
        task = bars.add_task(description, total=1)
        yield lambda share: bars.update(task, completed=share)


def show_table(headings: list[str], rows: Iterable[Iterable[object]], left: int = 1) -> None:
    """The first `left` columns hold text, the rest figures; None is shown as a dash."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for number, heading in enumerate(headings):
        table.add_column(heading, justify="left" if number < left else "right", overflow="fold")
    for row in rows:
        table.add_row(*("–" if cell is None else str(cell) for cell in row))
    console.print(table, soft_wrap=False)


def show_validation(scores: dict[str, dict[str, Any]]) -> None:
    headings = ["Pooled over the folds", *next(iter(scores.values()))]
    show_table(headings, ([name, *figures.values()] for name, figures in scores.items()))


def show_summary(summary: dict[str, Any], folder: Path) -> None:
    setting = summary["setting"]
    if setting["sample"]:
        console.print("The bundled sample: a demonstration with model-labelled links, not a benchmark.")
    for used in setting["languages"].values():
        told = " (detected)" if setting["language_told"] else ""
        console.print(f"Language: {used['name']}{told}\nRules: {used['rules']}")
        console.print(f"Lexicons: {', '.join(used['lexicons']) or 'none'}")
    console.print(", ".join(counted(summary[f"{noun}s"], noun) for noun in ("document", "word", "link")))
    _show_rules(summary)
    if "resolution" in summary:
        _show_scores(summary)
    elif 0 < summary["links"] <= FEW_LINKS:
        _show_links(folder / "links.jsonl")
    if "status" in summary:
        _show_status(summary["status"])
    if "judgements" in summary:
        _show_judgements(summary)
    show_notes(summary, ", listed in summary.json")
    console.print(f"Wrote {folder / 'report.html' if setting['report'] else folder}")


def show_notes(lists: dict[str, Any], rest: str = "") -> None:
    """`rest` says where a long list can be seen whole; without such a place, it is shown whole."""
    for key, heading in NOTES.items():
        if notes := lists.get(key):
            shown = notes[:SHOWN] if rest else notes
            more = [f"... and {len(notes) - SHOWN} more{rest}"] * (len(notes) > len(shown))
            print(f"{heading}: {len(notes)}", *shown, *more, sep="\n  ", file=sys.stderr)


def show_damage(notes: Iterable[str]) -> None:
    """For the commands that write no summary.json."""
    show_notes({"damage": list(notes)}, "; 'rulebridge run' lists all")


def _show_links(path: Path) -> None:
    links = map(json.loads, path.read_bytes().splitlines())
    rows = ([link["anaphor"]["text"], link["antecedent"]["text"], link["rule"]] for link in links)
    show_table(["Anaphor", "Antecedent", "Rule"], ([" ".join(cell.split()) for cell in row] for row in rows), left=3)


def _show_rules(summary: dict[str, Any]) -> None:
    oracle, has_gold = summary["setting"]["oracle"], "resolution" in summary
    lengths = sorted({1, oracle}) if oracle > 5 else range(1, oracle + 1)
    precisions = ["Anaphor precision", "Link precision", *(f"Oracle {n}" for n in lengths if n > 1)] if has_gold else []
    is_partly_scored = has_gold and any(rule["scored"] != rule["fired"] for rule in summary["rules"])
    counts = ["fired", "scored", "won"] if is_partly_scored else ["fired", "won"]

    def row(rule: dict[str, Any]) -> list[object]:
        notes = [rule["language"]] * (len(summary["setting"]["languages"]) > 1)
        notes += [name for name in ("blocks", "fallback") if rule[name]]
        links = rule.get("link_precision", [None] * oracle)
        shares = [rule.get("anaphor_precision"), *(links[length - 1] for length in lengths)] if has_gold else []
        return [rule["rule"] + (f" ({', '.join(notes)})" if notes else ""), *map(rule.get, counts), *shares]

    show_table(["Rule", *map(str.title, counts), *precisions], map(row, summary["rules"]))


def _show_judgements(summary: dict[str, Any]) -> None:
    rules = [(rule["rule"], rule["judgements"]) for rule in summary["rules"] if rule["judgements"]["marked"]]
    system, names = summary["judgements"], ("marked", "right", "precision")
    rows = ([name, *map(figures.get, names)] for name, figures in [*rules, ("all links", system)])
    show_table([f"{counted(system['in_file'], 'mark')} in the file", "Marked", "Right", "P"], rows)


def _show_status(status: dict[str, Any]) -> None:
    rows = ([label, *figures.values()] for label, figures in status["classes"].items())
    show_table(["Information status", "Gold", "P", "R", "F1"], rows)
    numbered = list(enumerate(status["confusion"].items(), 1))
    rows = ([f"{number} {label}", *counts.values()] for number, (label, counts) in numbered)
    show_table(["Gold, predicted as", *(str(number) for number, _ in numbered)], rows)
    console.print(f"Status accuracy: {status['accuracy']}")


def task_scores(summary: dict[str, Any]) -> dict[str, dict[str, float | None]]:
    """P, R and F1 of recognition, resolution and the longest oracle; none without gold."""
    scores: dict[str, Any] = {task: summary[task] for task in ("recognition", "resolution") if task in summary}
    if len(oracle := summary.get("oracle", ())) > 1:
        scores[f"oracle {len(oracle)}"] = oracle[-1]
    return scores


def _show_scores(summary: dict[str, Any]) -> None:
    rows = ([name, *figures.values()] for name, figures in task_scores(summary).items())
    show_table([f"{summary['gold']:,} gold anaphors", "P", "R", "F1"], rows)
    if "antecedent_accuracy" in summary:
        console.print(f"Antecedent accuracy: {summary['antecedent_accuracy']}")
