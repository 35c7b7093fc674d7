"""`rulebridge check`"""

import sys
from typing import Annotated

from typer import Argument, Exit, Option

from rulebridge.cli.options import FeatureFiles, Lexicons, OnlyLang


def check(
    targets: Annotated[
        list[str] | None,
        Argument(metavar="NAME|FILE|DIR", help="Rules, rule sets or lexicons; with none, ./rules and ./lexicons."),
    ] = None,
    lang: OnlyLang = None,
    lexicons: Lexicons = None,
    strict: Annotated[bool, Option("--strict", help="Let warnings fail the check too.")] = False,
    feature_files: FeatureFiles = None,
) -> None:
    """Validate rules and lexicons, and run the rules' examples."""
    from rulebridge.core.display import counted
    from rulebridge.core.errors import in_line_order
    from rulebridge.workbench import checks

    found = checks.check(targets or [], lang, lexicons)
    for message in in_line_order(found.errors.messages):
        print(message, file=sys.stderr)
    for message in in_line_order([*(f"{warning} (warning)" for warning in found.warnings), *found.failures]):
        print(message)
    print(
        f"{counted(len(found.rules), 'rule')}, {counted(len(found.lexicons), 'lexicon')}: "
        f"{counted(len(found.errors.messages), 'error')}, {counted(len(found.warnings), 'warning')}; "
        f"{found.examples - len(found.failures)} of {counted(found.examples, 'example')} passed"
    )
    if found.failures:
        print("To see why: rulebridge explain PHRASE --text TEXT --rules RULE")
    raise Exit(2 if found.errors.messages else 1 if found.failures or (strict and found.warnings) else 0)
