"""`rulebridge init`"""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument

from rulebridge.cli.options import OnlyLang
from rulebridge.core.files import LANGUAGES


def init(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new folder, or one to fill up.")],
    lang: OnlyLang = None,
) -> None:
    """Make a folder with editable copies of the rules and word lists, and a starter rule."""
    from rulebridge.core.display import counted
    from rulebridge.workbench.workspace import create

    written, kept = create(folder, [lang] if lang else LANGUAGES)
    print(f"Wrote {counted(written, 'file')} to {folder}" + f"; kept {kept} that it already had" * bool(kept))
    print("Commands that you run in that folder use its rules and lexicons. Edit rules/library/starter.yaml, after:")
    print(f"  cd {shlex.quote(str(folder))}\n  rulebridge run --rules mine --watch" + f" --lang {lang}" * bool(lang))
