"""`rulebridge convert`"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from rulebridge.cli.options import Force, Lang


def convert(
    inputs: Annotated[list[Path], Argument(metavar="INPUT", help="Files or folders; - is standard input.")],
    to: Annotated[
        str | None,
        Option(metavar="FORMAT", help="conllu, webanno, ua, jsonl or csv.  [default: by the suffix of --out]"),
    ] = None,
    out: Annotated[
        Path | None,
        Option(metavar="FILE|DIR", help="A file, if it has the format's suffix.  [default: standard output]"),
    ] = None,
    lang: Lang = None,
    force: Force = False,
) -> None:
    """Write annotated files in another format, with their own mentions, chains and links."""
    from rulebridge.cli.terminal import progress_bar, show_notes
    from rulebridge.runs.conversion import convert_files

    with progress_bar("Converting") as progress:
        notes = convert_files(inputs, to, out or sys.stdout.buffer, lang, progress, force)
    show_notes(notes)
    if out:
        print(f"Wrote {out}")
    raise Exit(2 if notes["unread"] else 0)
