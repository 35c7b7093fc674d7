"""`rulebridge init`: make a workspace."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument

from rulebridge.cli.options import language


def init(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new folder, or one to add missing files to.")],
    lang: Annotated[str | None, language("Only this language. A new one, such as nl, gets a skeleton.")] = None,
) -> None:
    """Make a folder with editable copies of the rules and word lists, and a starter rule."""
    from rulebridge.core.display import counted
    from rulebridge.core.language import shipped_codes
    from rulebridge.workbench.workspace import create

    written, kept = create(folder, lang)
    print(f"Wrote {counted(written, 'file')} to {folder}" + (f"; kept {kept} that it already had" if kept else ""))
    if lang and lang not in shipped_codes():
        advice = f"Fill in the files in lexicons/{lang}/, and try rules/{lang}/starter.yaml with:"
        command = f"explain 'A PHRASE' --text 'A TEXT OF YOURS' --lang {lang}"
    else:
        advice = "Run these, then edit rules/library/starter.yaml:"
        command = "run --rules mine --watch" + (f" --lang {lang}" if lang else "")
    print(f"Commands that you run in that folder use its rules and lexicons. {advice}")
    print(f"  cd {shlex.quote(str(folder))}\n  rulebridge {command}")
