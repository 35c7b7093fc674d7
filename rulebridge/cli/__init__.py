"""The command line. Each command imports what it needs when it runs, so that `--help` is instant."""

import atexit
import gc
import os
import sys
from io import TextIOWrapper

import typer

from rulebridge.cli import (
    agree,
    analyser,
    check,
    compare,
    convert,
    explain,
    features,
    find,
    init,
    lexicon,
    run,
    train,
    tune,
)
from rulebridge.core.errors import RulebridgeError

app = typer.Typer(
    help="Find bridging anaphors and their antecedents in English and German, with rules written in YAML.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(run.run)
app.command()(check.check)
app.command()(tune.tune)
app.command()(train.train)
app.command()(find.find)
app.command()(explain.explain)
app.command()(features.features)
app.command()(init.init)
app.command()(agree.agree)
app.command()(convert.convert)
app.command()(compare.compare)
app.add_typer(lexicon.app, name="lexicon")
app.add_typer(analyser.app, name="analyser")


def main() -> None:
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")  # on a busy machine, spinning threads slow training many times
    atexit.register(gc.freeze)  # so that Python does not look for garbage as it ends
    if isinstance(sys.stdout, TextIOWrapper):  # a pipe on Windows would otherwise fail at the first odd letter
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app()
    except RulebridgeError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
