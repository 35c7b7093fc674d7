from pathlib import Path

import numpy as np
import pytest

from rulebridge.dsl.rules import Operand
from rulebridge.engine.conditions import Scope
from rulebridge.features import all_features
from rulebridge.features.pool import pool
from rulebridge.formats import read_file
from rulebridge.resolver import Resolver


@pytest.fixture(scope="package")
def locate():
    """The table and row of a phrase in the stored parses; a mention comes before a clause, and an earlier one first."""
    tables = [
        Resolver().answers(list(read_file(Path(__file__).with_name(f"{n}.conllu"), n))).mentions for n in ("en", "de")
    ]
    rows = [(table, row) for table in tables for row in np.argsort(~table.is_mention, kind="stable").tolist()]
    return {table.phrase(row).text: (table, row) for table, row in reversed(rows)}.__getitem__


@pytest.fixture(scope="package")
def value(locate):
    """A feature's value for "a phrase", or for "a candidate < an anaphor"."""

    def of(name, phrases):
        *candidate, anaphor = phrases.split(" < ")
        mentions, row = locate(anaphor)
        scope = Scope.of_mentions(mentions, np.array([row]))
        if candidate:
            pairs = pool(mentions, mentions.index[mentions.is_mention], window=20)
            wanted = (pairs.anaphor == row) & (pairs.candidate == locate(candidate[0])[1])
            scope = Scope.of_pairs(pairs, np.flatnonzero(wanted))
        (found,) = scope.plain_values(Operand(all_features()[name]))
        return found

    return of
