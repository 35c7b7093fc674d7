"""`rulebridge features`"""

import json
from textwrap import fill
from typing import Annotated, Literal

from typer import Argument, Exit

from rulebridge.cli.options import FeatureFiles, Lexicons, Models, language, one_of


def features(
    words: Annotated[list[str] | None, Argument(metavar="WORD", help="Search names and descriptions.")] = None,
    model: Models = None,
    lang: Annotated[str | None, language("The language of --model.  [default: English]")] = None,
    lexicons: Lexicons = None,
    format: Annotated[
        str,
        one_of(Literal["text", "markdown", "schema"], "format", "schema is a JSON Schema of rule files, for editors."),
    ] = "text",
    feature_files: FeatureFiles = None,
) -> None:
    """List or search the features that conditions can test."""
    from rulebridge.core.errors import Place
    from rulebridge.core.language import DEFAULT_LANGUAGE, language_codes
    from rulebridge.core.yamlio import Node
    from rulebridge.dsl import Loader
    from rulebridge.features import all_features
    from rulebridge.lexicon import Lexicon
    from rulebridge.workbench.reference import entries, markdown, search
    from rulebridge.workbench.schema import schema

    models = [
        Loader(Lexicon(lang or DEFAULT_LANGUAGE, lexicons)).model(Node(name, Place("--model"))) for name in model or ()
    ]
    known = [*all_features().values(), *(feature for found in models for feature in found.features.values())]
    if not (listed := search(entries(known), words or [])):
        print("No feature matches. Try one word, or none for the whole list.")
        raise Exit(1)
    if format == "schema":
        print(json.dumps(schema(listed, language_codes(lexicons)), indent=1))
    elif format == "markdown":
        print(*markdown(sorted(listed, key=lambda entry: entry.theme)), sep="\n")
    else:
        for entry in listed:
            notes = {"": entry.about, "Values: ": ", ".join(entry.values), "Use: ": entry.usage, "From: ": entry.paper}
            lines = (
                fill(label + note, 110, initial_indent="    ", subsequent_indent="    ")
                for label, note in notes.items()
                if note
            )
            print(f"{entry.name}  ({entry.kind}; {entry.theme})", *lines, sep="\n")
