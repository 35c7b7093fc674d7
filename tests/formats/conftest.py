from textwrap import dedent
from types import SimpleNamespace

import pytest

from rulebridge.formats import read_file


@pytest.fixture(scope="session")
def conllu():
    """CoNLL-U from lines of `ID FORM HEAD MISC`; comments and blank lines stay as they are."""

    def line(short):
        if not short or short.startswith("#"):
            return short
        number, form, head, misc = [*short.split(), "_"][:4]
        syntax = ["_"] * 6 if head == "_" else [form.lower(), "NOUN", "_", "_", head, "dep" if head != "0" else "root"]
        return "\t".join([number, form, *syntax, "_", misc])

    return lambda text: "\n".join(map(line, dedent(text).strip().split("\n")))


@pytest.fixture(scope="session")
def seen():
    """What a file of one document is read as, with its spans as text."""

    def read(path, language="en", unabridged=False):
        [reading] = read_file(path, language)
        reading = reading.unabridged if unabridged else reading
        document, links = reading.document, reading.gold.links if reading.gold else {}
        chains = {}
        for mention in document.mentions or ():
            chains.setdefault(mention.entity, []).append(document.phrase(*mention[:2]).text)
        return SimpleNamespace(
            **vars(reading),
            chains=list(chains.values()),
            heads=[document.words.form[mention.head] for mention in document.mentions or ()],
            links={
                document.phrase(*anaphor).text: [document.phrase(*span).text for span in sorted(link.antecedents)]
                for anaphor, link in links.items()
            },
        )

    return read
