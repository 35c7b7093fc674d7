"""Options that several commands share."""

import os
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

Inputs = Annotated[
    list[Path] | None, Argument(metavar="[INPUT]...", help="Files or folders; with none, the bundled sample.")
]
GoldInputs = Annotated[list[Path], Argument(metavar="GOLD...", help="Files or folders with gold links.")]
Language = Literal["en", "de"]
Lang = Annotated[Language | None, Option(help="Without it, the language is told from the text.")]
Rules = Annotated[str, Option(metavar="NAME|FILE", help="A rule set, or a single rule.")]
Lexicons = Annotated[Path | None, Option(metavar="DIR", help="A folder of lexicons that come before all others.")]
Coref = Annotated[
    Literal["given", "auto", "none"] | None,
    Option(help="Where coreference comes from.  [default: given where the input has chains, else auto]"),
]
Folds = Annotated[
    str | None, Option(metavar="N|FILE", help="Cross-validate: in N folds by document, or by a table of doc and fold.")
]
Seed = Annotated[int, Option(min=0, help="The same seed gives the same result.")]
Jobs = Annotated[int, Option(min=1, metavar="N", help="Work in this many processes.")]
Cluster = Annotated[str | None, Option(metavar="ADDRESS", help="Work on a Dask cluster, such as tcp://scheduler:8786.")]
Models = Annotated[list[str] | None, Option("--model", metavar="NAME", help="Add a model's features. Repeatable.")]
AsJson = Annotated[bool, Option("--json", help="Print the figures as JSON.")]


def _choose_device(device: str | None) -> None:
    if device:
        os.environ["RULEBRIDGE_DEVICE"] = device  # so that it reaches worker processes too


Device = Annotated[
    str | None,
    Option(
        metavar="NAME",
        callback=_choose_device,
        help="For the neural model: cpu, cuda, cuda:1 or mps.  [default: cuda if there is one, else cpu]",
    ),
]
