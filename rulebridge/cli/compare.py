"""`rulebridge compare`"""

import json
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from rulebridge.cli.options import AsJson
from rulebridge.errors import RulebridgeError


def compare(
    before: Annotated[Path, Argument(metavar="RUN", help="The folder of one run.")],
    after: Annotated[Path, Argument(metavar="RUN", help="The folder of a run on the same input.")],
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
    else:
        print(
            "No scores: " + ("the input has no gold links." if comparison.has_same_gold else "the gold links differ.")
        )


def _show_tests(scores: dict[str, Any]) -> None:
    from rulebridge.cli.changes import FIGURES, with_change
    from rulebridge.cli.terminal import show_table

    accuracy, rows = scores["accuracy"], []
    tests = {("recognition", "f1"): scores["recognition"], ("resolution", "f1"): scores["resolution"]}
    tests["resolution", "r"] = accuracy
    for task in ("recognition", "resolution"):
        for key, name in FIGURES.items():
            p = tests[task, key]["p"] if (task, key) in tests else None
            shown = "" if p is None else f"{p:.4f}" if p >= 0.0001 else "<0.0001"
            rows.append(
                [f"{task} {name}", *with_change(scores[task]["before"][key], scores[task]["after"][key]), shown]
            )
    show_table([f"{scores['gold']:,} gold anaphors", "Before", "After", "Change", "p"], rows)
    print("F1: approximate randomisation over documents.")
    print(
        "Resolution R, which is accuracy under --gold-anaphors: McNemar's test, on "
        f"{accuracy['only_before']} right only before and {accuracy['only_after']} only after."
    )
