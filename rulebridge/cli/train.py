"""`rulebridge train`"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from rulebridge.cli.options import Coref, Device, FeatureFiles, Folds, GoldInputs, Lang, Lexicons, Seed, refuse_existing
from rulebridge.core.errors import RulebridgeError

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
    from rulebridge.cli.terminal import console, progress_bar, show_damage, show_table, show_validation
    from rulebridge.dsl import Loader
    from rulebridge.lexicon import Lexicon
    from rulebridge.training.corpus import describe, into_folds, read_corpus, read_texts, require_chains, require_links
    from rulebridge.training.examples import Setup
    from rulebridge.training.recipes import Recipe
    from rulebridge.training.trainer import Trainer
    from rulebridge.training.validation import validate_analyser, validate_rules

    if (rules or runs) and not folds:
        raise RulebridgeError("--rules and --runs are for cross-validation; give --folds too")
    readings = read_corpus(gold, lang)
    loader = Loader(Lexicon(readings[0].document.language, lexicons))
    found, out = Recipe.find(recipe, loader, settings or ()), out or Path("rules", loader.language)
    required = require_chains if found.learns_from == {"documents"} else require_links
    readings, takes_any = required(readings, gold[0]), found.learns_from == {"texts"}
    extra = [read_texts(p, loader.language) if takes_any else required(read_corpus([p]), p) for p in also or ()]
    show_damage(note for corpus in (readings, *extra) for reading in corpus for note in reading.damage)
    written = [out / f"{found.rule_name}.yaml"] * bool(found.rule) + [out / "models" / name for name in found.specs]
    if not force:
        refuse_existing(*written)

    split = into_folds(readings, folds or "5", seed) if folds or len(readings) > 1 or found.rule else [readings]
    if folds and len(split) < 3:
        raise RulebridgeError("cross-validation needs at least three folds, since thresholds are set inside them")
    trainer = Trainer(found, Setup(loader, coref, raw, found.anaphor), split, extra, seed)
    if start:
        trainer = replace(trainer, start=found.starting_points(start, loader))
    scores: Any = "not cross-validated"
    if folds and (rule_sets := [found.rule_name] * bool(found.rule) + (rules or [])):
        with progress_bar("Cross-validating") as progress:
            validation = validate_rules(trainer, rule_sets, progress)
        show_validation(scores := validation.scores())
        if runs:
            validation.write(runs)
    elif folds:
        with progress_bar("Cross-validating") as progress:
            scores = validate_analyser(trainer, progress)
        show_table(["Percent", "Raw text"], scores.items())
    data = "; ".join([describe(gold, readings), *map(describe, ([path] for path in also or ()), extra)])
    facts = {"data": data + "; given and raw text" * raw + f"; adapted from {start}" * bool(start), "terms": terms}
    with progress_bar("Training") as progress:
        trainer.write(out, facts | {"scores": scores}, progress)
    console.print(f"Wrote {' and '.join(map(str, written))}")
    if not found.rule:
        console.print(f"Name it in a rule set to use it: 'analyser: {next(iter(found.specs))}'")
