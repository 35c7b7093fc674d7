"""`rulebridge compare`"""

import json
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from rulebridge.cli.options import AsJson
from rulebridge.core.errors import RulebridgeError


def compare(
    before: Annotated[Path, Argument(metavar="BEFORE", help="The folder of one run.")],
    after: Annotated[Path, Argument(metavar="AFTER", help="The folder of a run on the same input.")],
    limit: Annotated[int, Option(min=0, metavar="N", help="List this many links gained, and as many lost.")] = 10,
    as_json: AsJson = False,
) -> None:
    """Show the links gained and lost between two runs, and test whether the scores really differ."""
    from rulebridge.cli.changes import show_links
    from rulebridge.evaluation.comparison import Comparison, read_results

    comparison = Comparison(read_results(before), read_results(after))
    if not comparison.pairs:
        raise RulebridgeError("these runs have no document in common; run both on the same input")
    scores = comparison.scores()
    if as_json:
        links = {name: [link._asdict() for link in getattr(comparison, name)] for name in ("gained", "lost")}
        print(json.dumps({"documents": len(comparison.pairs), **scores, **links}, ensure_ascii=False, indent=2))
        return
    print(f"Before: {before}\nAfter:  {after}")
    show_links(comparison, limit)
    if scores:
        _show_tests(scores)
    elif comparison.has_same_gold:
        print("No scores: the input has no gold links.")
    else:
        print("No scores: the gold links differ.")


def _show_tests(scores: dict[str, Any]) -> None:
    from rulebridge.cli.changes import FIGURES, with_change
    from rulebridge.cli.terminal import show_table

    accuracy, rows = scores["accuracy"], []
    tested = {("recognition", "f1"): "recognition", ("resolution", "f1"): "resolution", ("resolution", "r"): "accuracy"}
    for task in ("recognition", "resolution"):
        before, after = scores[task]["before"], scores[task]["after"]
        for key, name in FIGURES.items():
            p = _p_value(scores[tested[task, key]]["p"]) if (task, key) in tested else ""
            rows.append([f"{task} {name}", *with_change(before[key], after[key]), p])
    show_table([f"{scores['gold']:,} gold anaphors", "Before", "After", "Change", "p"], rows)
    print("F1: approximate randomisation over documents.")
    print(
        "Resolution R, which is accuracy under --gold-anaphors: McNemar's test, on "
        f"{accuracy['only_before']} right only before and {accuracy['only_after']} only after."
    )


def _p_value(p: float) -> str:
    return f"{p:.4f}" if p >= 0.0001 else "<0.0001"
