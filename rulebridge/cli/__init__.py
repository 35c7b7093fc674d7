"""The command line. Each command imports what it needs when it runs, so that `--help` is instant."""

import atexit
import gc
import os
import signal
import sys
from contextlib import suppress
from io import TextIOWrapper
from typing import Annotated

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
    propose,
    run,
    serve,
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
app.command()(serve.serve)
app.command()(check.check)
app.command()(tune.tune)
app.command()(propose.propose)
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


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from rulebridge.core.versions import rulebridge_version

        print(f"rulebridge {rulebridge_version()}")
        raise typer.Exit


@app.callback()
def _global_options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    pass


def _clean_up_when_terminated() -> None:
    """Leave by an exception, as after Ctrl+C, so that temporary folders and worker processes are removed."""
    for name in ("SIGTERM", "SIGHUP"):
        with suppress(AttributeError, ValueError):  # Windows has no SIGHUP; only the main thread may set a handler
            if signal.getsignal(number := getattr(signal, name)) == signal.SIG_DFL:  # nohup's setting stays
                signal.signal(number, lambda number, frame: sys.exit(128 + number))


def main() -> None:
    _clean_up_when_terminated()
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")  # on a busy machine, spinning threads slow training many times
    gc.set_threshold(100_000)  # with the usual 700, looking for garbage takes half of the time of reading a corpus
    atexit.register(gc.freeze)  # so that Python does not look for garbage as it ends
    if isinstance(sys.stdout, TextIOWrapper):  # a pipe on Windows would otherwise fail at the first odd letter
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app()
    except RulebridgeError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
