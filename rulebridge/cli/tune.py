"""`rulebridge tune`"""

from itertools import count
from pathlib import Path
from typing import Annotated

from typer import Option

from rulebridge.cli.options import Coref, FeatureFiles, Folds, GoldInputs, Lang, Lexicons, Rules, Seed
from rulebridge.core.errors import Place, RulebridgeError


def tune(
    gold: GoldInputs,
    rules: Rules = "symbolic",
    out: Annotated[Path | None, Option(metavar="FILE", help="[default: rules/LANG/NAME-tuned.yaml]")] = None,
    folds: Folds = None,
    seed: Seed = 0,
    lang: Lang = None,
    lexicons: Lexicons = None,
    coref: Coref = None,
    features: FeatureFiles = None,
) -> None:
    """Search a rule set's parameters and precedence on gold data; write a new set that extends it."""
    from rulebridge.cli.terminal import console, progress_bar, show_damage, show_table, step_bars
    from rulebridge.core.files import write_text
    from rulebridge.resolver import HERE, Resolver
    from rulebridge.training.corpus import into_folds, read_gold
    from rulebridge.workbench.tuning import Tuner, tuned_yaml

    if out and out.exists():
        raise RulebridgeError("this file exists, and tune overwrites nothing; give another --out", Place(out))
    with step_bars():
        readings = read_gold(gold, lang)
    show_damage(note for reading in readings for note in reading.damage)
    language = readings[0].document.language
    resolver = Resolver(rules, language, lexicons=lexicons, coref=coref, home=HERE)
    old = resolver.rule_set(language)
    names = (Path("rules", language, f"{old.name}-tuned{f'-{n}' if n > 1 else ''}.yaml") for n in count(1))
    out = out or next(path for path in names if not path.exists())

    batches = into_folds(readings, folds, seed) if folds else [readings]
    with progress_bar("Tuning") as progress:
        parts = [resolver.answers(batch, old.analyser) for batch in batches]
        tuner = Tuner(old, resolver.loader(language), parts, progress)
    tuned = tuner.search(range(len(parts)))
    text = tuned_yaml(old, rules, tuned, out, f"{old.name} as tuned on {len(readings)} documents.")
    write_text(out, text)
    console.print(text, end="")
    scores = tuner.scores(tuned, cross_validate=bool(folds))
    show_table(["Resolution", "P", "R", "F1"], ([name, *figures.values()] for name, figures in scores.items()))
    console.print(f"Wrote {out}")
