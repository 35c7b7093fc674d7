"""Options that several commands share, and their checks."""

import os
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from typer import Argument, Option

from rulebridge.core.errors import Place, RulebridgeError, suggest


def one_of(words: object, subject: str, help: str) -> Any:
    """An option that takes a word of a `Literal`. Typer's own refusal would show the wording of its validator."""
    choices = get_args(words)

    def known(word: str) -> str:
        if word not in choices:
            raise RulebridgeError(f"unknown {subject} '{word}'{suggest(word, choices)}")
        return word

    return Option(parser=known, metavar="|".join(choices), help=help)


def language(help: str) -> Any:
    return Option(metavar="CODE", help=f"A language's code, such as en or de. {help}")


def refuse_existing(*paths: Path, option: str = "--out") -> None:
    """For a command that was not given `--force`."""
    for path in paths:
        if path.exists():
            raise RulebridgeError(f"this exists already; give another {option}, or --force to replace it", Place(path))


Inputs = Annotated[
    list[Path] | None, Argument(metavar="INPUT", help="Files or folders; with none, the bundled sample.")
]
GoldInputs = Annotated[list[Path], Argument(metavar="GOLD", help="Files or folders with gold links.")]
Lang = Annotated[str | None, language("Without it, the language is detected.")]
OnlyLang = Annotated[str | None, language("Only this language.")]
Rules = Annotated[str, Option(metavar="NAME|FILE", help="A rule set, or a single rule.")]
Lexicons = Annotated[Path | None, Option(metavar="DIR", help="A folder of lexicons that come before all others.")]
Oracle = Annotated[int, Option(min=1, max=100, metavar="N", help="Also score the first 1..N candidates.")]
Chains = Literal["given", "auto", "none"]
Coref = Annotated[
    Chains | None,
    one_of(Chains, "--coref", "Where coreference comes from.  [default: given where the input has chains, else auto]"),
]
Folds = Annotated[
    str | None, Option(metavar="N|FILE", help="Cross-validate: in N folds by document, or by a table of doc and fold.")
]
Seed = Annotated[int, Option(min=0, help="The same seed gives the same result.")]
Jobs = Annotated[
    int | None, Option(min=1, metavar="N", help="Work in this many processes.  [default: one a core for a large input]")
]
Force = Annotated[bool, Option("--force", help="Also replace files that were edited, or that something else wrote.")]
Cluster = Annotated[str | None, Option(metavar="ADDRESS", help="Work on a Dask cluster, such as tcp://scheduler:8786.")]
Models = Annotated[list[str] | None, Option("--model", metavar="NAME", help="Add a model's features. Repeatable.")]
AsJson = Annotated[bool, Option("--json", help="Print the figures as JSON.")]


def _load_features(paths: list[Path] | None) -> None:
    from rulebridge.core import user_code

    user_code.load(paths or ())


FeatureFiles = Annotated[
    list[Path] | None,
    Option(
        "--features",
        metavar="FILE.py",
        callback=_load_features,
        help="A Python file with features of your own. It is run as code. Repeatable.",
    ),
]


def _choose_device(device: str | None) -> None:
    if device:
        from rulebridge.core.workers import DEVICE

        os.environ[DEVICE] = device  # so that it reaches worker processes too


Device = Annotated[
    str | None,
    Option(
        metavar="NAME",
        callback=_choose_device,
        help="For a PyTorch model: cpu, cuda, cuda:1 or mps.  [default: cuda if there is one, else cpu]",
    ),
]
