"""`rulebridge analyser`: train and score what finds mentions, entity types and coreference."""

from pathlib import Path
from typing import Annotated

import typer

from rulebridge.cli.options import Folds, Lang, Lexicons, refuse_existing

app = typer.Typer(help="Train and score what finds mentions, entity types and coreference.", no_args_is_help=True)

Corpus = Annotated[list[Path], typer.Argument(metavar="CORPUS", help="Files or folders with mentions and chains.")]


@app.command()
def train(
    corpus: Corpus,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Gets LANG/analyser/.")] = Path("lexicons"),
    also: Annotated[list[Path] | None, typer.Option(metavar="CORPUS", help="Learn from another language too.")] = None,
    folds: Folds = None,
    terms: Annotated[str, typer.Option(help="The corpora's sources and terms, for the card.")] = "not stated",
    force: Annotated[bool, typer.Option("--force", help="Replace an analyser that is there.")] = False,
    lang: Lang = None,
    lexicons: Lexicons = None,
) -> None:
    """Train an analyser; with --folds, only print its cross-validated scores."""
    from rulebridge.cli.terminal import console
    from rulebridge.evaluation.analysis import analysis_scores
    from rulebridge.models.analysers.analyser import WEIGHTS
    from rulebridge.training.analysers import Training
    from rulebridge.training.corpus import into_folds, read_annotated

    readings = read_annotated(corpus, lang)
    path = out / readings[0].document.language / WEIGHTS
    if not (force or folds):
        refuse_existing(path)
    training = Training(readings, read_annotated(also) if also else [], lexicons)
    if folds:
        _show({"Raw text": analysis_scores(training.cross_validate(into_folds(readings, folds, seed=0)))})
    else:
        training.write(path, [*corpus, *(also or ())], terms)
        console.print(f"Wrote {path.parent}")


@app.command()
def score(corpus: Corpus, lang: Lang = None, lexicons: Lexicons = None) -> None:
    """Compare the analysis with a corpus's own: from its text, from its syntax, and from its mentions."""
    from dataclasses import replace

    from rulebridge.evaluation.analysis import analysis_scores
    from rulebridge.lexicon import Lexicon
    from rulebridge.models.analysers import analyse
    from rulebridge.training.corpus import as_raw_text, read_annotated

    readings = read_annotated(corpus, lang)
    given = [reading.document for reading in readings]
    inputs = {
        "Raw text": [reading.document for reading in as_raw_text(readings)],
        "Given syntax": [replace(document, mentions=None) for document in given],
        "Given mentions": [replace(d, mentions=[m._replace(type="") for m in d.mentions or ()]) for d in given],
    }
    lexicon = Lexicon(given[0].language, lexicons)
    analysed = {name: analyse(documents, lexicon, "auto") for name, documents in inputs.items()}
    _show({name: analysis_scores(zip(readings, found, strict=True)) for name, found in analysed.items()})


def _show(scores: dict[str, dict[str, float | None]]) -> None:
    from rulebridge.cli.terminal import show_table

    names = next(iter(scores.values()))
    show_table(["Percent", *scores], ([name, *(column.get(name) for column in scores.values())] for name in names))
