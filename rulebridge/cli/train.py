"""`rulebridge train`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from rulebridge.cli.options import Coref, Device, Folds, GoldInputs, Lang, Lexicons, Seed, refuse_existing
from rulebridge.core.errors import RulebridgeError


def train(
    recipe: Annotated[str, Argument(metavar="RECIPE", help="A name, such as boosted or hou2018, or a file.")],
    gold: GoldInputs,
    out: Annotated[Path | None, Option(metavar="DIR", help="For the rule and models/.  [default: rules/LANG]")] = None,
    folds: Folds = None,
    rules: Annotated[list[str] | None, Option(metavar="NAME|FILE", help="Cross-validate this rule set too.")] = None,
    runs: Annotated[Path | None, Option(metavar="DIR", help="Keep the cross-validated links, a run a folder.")] = None,
    raw: Annotated[bool, Option("--raw", help="Also learn from the same texts, analysed as plain text is.")] = False,
    settings: Annotated[list[str] | None, Option("--set", metavar="NAME=VALUE", help="Change a setting.")] = None,
    terms: Annotated[str, Option(help="The corpus's source and terms, for the model's card.")] = "not stated",
    force: Annotated[bool, Option("--force", help="Replace a rule and models of the same name.")] = False,
    seed: Seed = 0,
    lang: Lang = None,
    lexicons: Lexicons = None,
    coref: Coref = None,
    device: Device = None,
) -> None:
    """Train a model on gold data; write its folder and the rule that uses it."""
    from rulebridge.cli.terminal import console, progress_bar, show_damage, show_validation
    from rulebridge.resolver import HERE, Resolver
    from rulebridge.training.corpus import as_raw_text, into_folds, read_gold
    from rulebridge.training.recipes import Recipe
    from rulebridge.training.training import Training

    if (rules or runs) and not folds:
        raise RulebridgeError("--rules and --runs are for cross-validation; give --folds too")
    readings = read_gold(gold, lang)
    show_damage(note for reading in readings for note in reading.damage)
    language, resolver = readings[0].document.language, Resolver(lexicons=lexicons, coref=coref, home=HERE)
    loader, out = resolver.loader(language), out or Path("rules", language)
    found = Recipe.find(recipe, loader, settings or ())
    rule_file, models = out / f"{found.rule_name}.yaml", [out / "models" / name for name in found.specs]
    if not force:
        refuse_existing(rule_file, *models)

    given = into_folds(readings, folds or "5", seed)
    if folds and len(given) < 3:
        raise RulebridgeError("cross-validation needs at least three folds, since thresholds are set inside them")
    versions = {"given": given} | ({"raw text": list(map(as_raw_text, given))} if raw else {})
    parts = [resolver.answers([r for version in versions.values() for r in version[n]]) for n in range(len(given))]
    anaphors = sum(len(reading.gold.links) for reading in readings if reading.gold)
    sources = ", ".join("/".join(path.resolve().parts[-2:]) for path in gold)
    facts = {
        "data": f"{sources}: {len(readings)} documents, {anaphors} anaphors; {' and '.join(versions)}",
        "terms": terms,
    }
    scores: object = "not cross-validated"
    if folds:
        tests = {version: list(map(resolver.answers, by_fold)) for version, by_fold in versions.items()}
        with progress_bar("Cross-validating") as progress:
            validation = Training(found, loader, seed).cross_validate(
                parts, tests, [found.rule_name, *(rules or ())], progress
            )
        show_validation(scores := validation.scores())
        if runs:
            validation.write(runs)
    with progress_bar("Training") as progress:
        Training(found, loader, seed, facts | {"scores": scores}).write(parts, out, progress)
    console.print(f"Wrote {rule_file} and {', '.join(map(str, models))}")
