"""`rulebridge analyser`: train and score what finds mentions, entity types and coreference."""

from pathlib import Path
from typing import Annotated

import typer

from rulebridge.cli.options import Folds, Lang, Lexicons, refuse_existing
from rulebridge.cli.train import Also, Terms, show_reading_notes

app = typer.Typer(help="Train and score what finds mentions, entity types and coreference.", no_args_is_help=True)

Corpus = Annotated[list[Path], typer.Argument(metavar="CORPUS", help="Files or folders with mentions and chains.")]


@app.command()
def train(
    corpus: Corpus,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Gets LANG/analyser/.")] = Path("lexicons"),
    also: Also = None,
    folds: Folds = None,
    terms: Terms = "not stated",
    force: Annotated[bool, typer.Option("--force", help="Replace an analyser that is there.")] = False,
    lang: Lang = None,
    lexicons: Lexicons = None,
) -> None:
    """Train a language's own analyser; with --folds, only print its cross-validated scores."""
    from rulebridge.cli.terminal import console, progress_bar, step_bars
    from rulebridge.dsl import Loader
    from rulebridge.lexicon import Lexicon
    from rulebridge.models.analysis import FOLDER
    from rulebridge.training.corpus import describe, into_folds, read_annotated, read_further
    from rulebridge.training.examples import Setup
    from rulebridge.training.recipes import Recipe
    from rulebridge.training.trainer import Trainer
    from rulebridge.training.validation import validate_analyser

    with step_bars():
        readings = read_annotated(corpus, lang)
        extra = [read_further(path, readings, {"documents"}) for path in also or ()]
    show_reading_notes([readings, *extra])
    loader = Loader(Lexicon(readings[0].document.language, lexicons))
    folder = out / loader.language / FOLDER
    if not (force or folds):
        refuse_existing(folder)
    split = into_folds(readings, folds, seed=0) if folds else [readings]
    trainer = Trainer(Recipe.find("analyser", loader), Setup(loader), split, extra)
    with progress_bar("Training") as progress:
        if folds:
            return _show({"Raw text": validate_analyser(trainer, progress)})
        data = describe([*corpus, *(also or ())], [reading for some in (readings, *extra) for reading in some])
        trainer.write_models(folder.parent, {"data": data, "terms": terms}, progress)
    return console.print(f"Wrote {folder}")


@app.command()
def score(
    corpus: Corpus,
    rules: Annotated[
        str | None,
        typer.Option(metavar="NAME|FILE", help="Score this rule set's analyser, and not the language's own."),
    ] = None,
    lang: Lang = None,
    lexicons: Lexicons = None,
) -> None:
    """Compare the analysis with a corpus's own: from its text, from its syntax, and from its mentions."""
    from dataclasses import replace

    from rulebridge.cli.terminal import step_bars
    from rulebridge.dsl import Loader
    from rulebridge.evaluation.analysis import analysis_scores
    from rulebridge.lexicon import Lexicon
    from rulebridge.models import analyse
    from rulebridge.training.corpus import as_raw_text, read_annotated

    with step_bars():
        readings = read_annotated(corpus, lang)
        given = [reading.document for reading in readings]
        lexicon = Lexicon(given[0].language, lexicons)
        analyser = Loader(lexicon).rule_set(rules).analyser if rules else None
        inputs = {
            "Raw text": [reading.document for reading in as_raw_text(readings, lexicon)],
            "Given syntax": [replace(document, mentions=None) for document in given],
            "Given mentions": [replace(d, mentions=[m._replace(type="") for m in d.mentions or ()]) for d in given],
        }
        analysed = {name: analyse(documents, lexicon, "auto", analyser) for name, documents in inputs.items()}
    _show({name: analysis_scores(zip(readings, found, strict=True)) for name, found in analysed.items()})


def _show(scores: dict[str, dict[str, float | None]]) -> None:
    from rulebridge.cli.terminal import show_table

    names = next(iter(scores.values()))
    show_table(["Percent", *scores], ([name, *(column.get(name) for column in scores.values())] for name in names))
