"""`rulebridge serve`"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Option

from rulebridge.cli.options import Coref, Device, FeatureFiles, Inputs, Lang, Lexicons, Oracle, Rules
from rulebridge.core.errors import RulebridgeError


def serve(
    inputs: Inputs = None,
    lang: Lang = None,
    rules: Rules = "default",
    lexicons: Lexicons = None,
    features: FeatureFiles = None,
    oracle: Oracle = 1,
    coref: Coref = None,
    judgements: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="Corrections; new ones go to the last. Repeatable.  [default: judgements.jsonl]"),
    ] = None,
    port: Annotated[
        int | None, Option(min=0, max=65535, metavar="N", help="[default: 8470, or a free one if that is taken]")
    ] = None,
    device: Device = None,
) -> None:
    """Show the report from a local server: correct links, edit rules, and see what changes."""
    from secrets import token_urlsafe

    from rich.text import Text
    from uvicorn import Config, Server

    from rulebridge.cli.changes import score_rows
    from rulebridge.cli.explanation import show_explanation
    from rulebridge.cli.find import show_concordance
    from rulebridge.cli.terminal import console, progress_bar, show_notes
    from rulebridge.core.files import STANDARD_INPUT
    from rulebridge.runs import Run
    from rulebridge.workbench.server.app import LOOPBACK, create_app, listening_socket
    from rulebridge.workbench.server.session import Session, Wording

    def captured(show: Callable[[], None]) -> str:
        with console.capture() as output:
            show()
        return Text.from_ansi(output.get()).plain

    marks = tuple(judgements or [Path("judgements.jsonl")])
    job = Run(tuple(inputs or ()), rules, lang, lexicons, coref, oracle, judgements=marks)
    if STANDARD_INPUT in job.files():
        raise RulebridgeError("serve needs files; it cannot read standard input again")
    wording = Wording(
        lambda explanation: captured(lambda: show_explanation(explanation, False)),
        lambda found: captured(lambda: show_concordance(found)),
        score_rows,
    )
    with listening_socket(port) as listener, suppress(KeyboardInterrupt):
        with progress_bar("Resolving") as progress:
            session = Session(job, wording, progress)
        show_notes({"unread": session.snapshot.shard.notes.unread})
        token, port = token_urlsafe(24), listener.getsockname()[1]
        print(f"Open http://{LOOPBACK}:{port}/?token={token}", flush=True)
        print(f"Corrections are saved in {marks[-1]}. Stop with Ctrl+C.", flush=True)
        Server(Config(create_app(session, token, port), log_level="warning", lifespan="off")).run([listener])
