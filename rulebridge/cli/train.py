"""`rulebridge train`"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from rulebridge.cli.options import Coref, Device, FeatureFiles, Folds, GoldInputs, Lang, Lexicons, Seed, refuse_existing
from rulebridge.core.errors import RulebridgeError

if TYPE_CHECKING:
    from rulebridge.formats import Reading
    from rulebridge.training.trainer import Trainer

Also = Annotated[
    list[Path] | None, Option(metavar="CORPUS", help="Learn from this corpus too, but never score on it. Repeatable.")
]
Terms = Annotated[str, Option(help="The corpora's sources and terms, for the model's card.")]


def train(
    recipe: Annotated[str, Argument(metavar="RECIPE", help="A name, such as boosted or analyser, or a file.")],
    gold: GoldInputs,
    out: Annotated[Path | None, Option(metavar="DIR", help="For the rule and models/.  [default: rules/LANG]")] = None,
    also: Also = None,
    start: Annotated[
        str | None, Option("--from", metavar="NAME", help="Adapt this model, or this rule set's, to the corpus.")
    ] = None,
    folds: Folds = None,
    rules: Annotated[list[str] | None, Option(metavar="NAME|FILE", help="Cross-validate this rule set too.")] = None,
    runs: Annotated[Path | None, Option(metavar="DIR", help="Keep the cross-validated links, as runs.")] = None,
    raw: Annotated[bool, Option("--raw", help="Also learn from the same texts, analysed as plain text is.")] = False,
    settings: Annotated[list[str] | None, Option("--set", metavar="NAME=VALUE", help="Change a setting.")] = None,
    terms: Terms = "not stated",
    force: Annotated[bool, Option("--force", help="Replace a rule and models of the same name.")] = False,
    seed: Seed = 0,
    lang: Lang = None,
    lexicons: Lexicons = None,
    coref: Coref = None,
    device: Device = None,
    features: FeatureFiles = None,
) -> None:
    """Train a model on gold data; write its folder and the rule that uses it."""
    from rulebridge.cli.terminal import console, progress_bar, step_bars
    from rulebridge.dsl import Loader
    from rulebridge.lexicon import Lexicon
    from rulebridge.training.corpus import describe, for_learning, into_folds, read_corpus, read_further
    from rulebridge.training.examples import Setup
    from rulebridge.training.recipes import Recipe
    from rulebridge.training.trainer import Trainer

    if (rules or runs) and not folds:
        raise RulebridgeError("--rules and --runs are for cross-validation; give --folds too")
    with step_bars():
        readings = read_corpus(gold, lang)
    loader = Loader(Lexicon(readings[0].document.language, lexicons))
    found, out = Recipe.find(recipe, loader, settings or ()), out or Path("rules", loader.language)
    written = [out / f"{found.rule_name}.yaml"] * bool(found.rule) + [out / "models" / name for name in found.specs]
    if not force:
        refuse_existing(*written)
        refuse_existing(*(runs.glob("*/links.jsonl") if runs else ()), option="--runs")
    starts = found.starting_points(start, loader) if start else []
    readings = for_learning(readings, found.learns_from, gold[0])
    with step_bars():
        extra = [read_further(path, readings, found.learns_from) for path in also or ()]
    show_reading_notes([readings, *extra])

    split = into_folds(readings, folds or "5", seed) if folds or found.rule else [readings]
    if folds and len(split) < 3:
        raise RulebridgeError("cross-validation needs at least three folds, since thresholds are set inside them")
    trainer = Trainer(found, Setup(loader, coref, raw, found.anaphor), split, extra, seed, starts)
    scores = _cross_validate(trainer, rules or [], runs) if folds else "not cross-validated"
    data = [describe(gold, readings), *map(describe, ([path] for path in also or ()), extra)]
    data += ["given and raw text"] * raw + [f"adapted from {start}"] * bool(start)
    with progress_bar("Training") as progress:
        trainer.write(out, {"data": "; ".join(data), "terms": terms, "scores": scores}, progress)
    console.print(f"Wrote {' and '.join(map(str, written))}")
    if not found.rule:
        console.print(f"To use it, give a rule set the line 'analyser: {next(iter(found.specs))}'")


def show_reading_notes(corpora: "Sequence[Sequence[Reading]]") -> None:
    from rulebridge.cli.terminal import show_damage, show_notes

    readings = [reading for corpus in corpora for reading in corpus]
    show_damage(note for reading in readings for note in reading.damage)
    show_notes({"remarks": list(dict.fromkeys(note for reading in readings for note in reading.notes))})


def _cross_validate(trainer: "Trainer", rules: list[str], runs: Path | None) -> object:
    """Print and return the scores of the recipe's rule and of `rules`; where there are none, those of the analyser."""
    from rulebridge.cli.terminal import progress_bar, show_table, show_validation
    from rulebridge.training.validation import validate_analyser, validate_rules

    if not (rules := [trainer.recipe.rule_name] * bool(trainer.recipe.rule) + rules):
        with progress_bar("Cross-validating") as progress:
            scores = validate_analyser(trainer, progress)
        show_table(["Percent", "Raw text"], scores.items())
        return scores
    with progress_bar("Cross-validating") as progress:
        validation = validate_rules(trainer, rules, progress)
    show_validation(validation.scores())
    if runs:
        validation.write(runs)
    return validation.scores()
