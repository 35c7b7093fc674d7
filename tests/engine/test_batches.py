"""A document's results do not depend on which documents share its batch."""

from pathlib import Path

import numpy as np
import pytest

from rulebridge.core.files import PACKAGE
from rulebridge.dsl.rules import Operand
from rulebridge.engine.conditions import Scope
from rulebridge.features import all_features
from rulebridge.features.mentions import CLAUSE, MENTION
from rulebridge.features.pool import pool
from rulebridge.formats import read_content, read_file
from rulebridge.resolver import Resolver

NO_MENTIONS = "# newdoc id = none\n# global.Entity = eid\n1\tGo\tgo\tVERB\t_\t_\t0\troot\t_\t_\n"


def sample(language):
    first, *rest = read_file(PACKAGE / "samples" / f"{language}.conllu", language)
    return [first, *read_content(NO_MENTIONS, Path("none.conllu"), language), *rest]


def columns(resolver, batch):
    mentions = resolver.answers(batch).mentions
    pairs = pool(mentions, mentions.index[mentions.is_mention], units=(MENTION, CLAUSE))
    scopes = Scope.of_mentions(mentions, mentions.index), Scope.of_pairs(pairs, np.arange(len(pairs)))
    return {name: scopes[feature.of_pairs].plain_values(Operand(feature)) for name, feature in all_features().items()}


@pytest.mark.parametrize("language", ["en", "de"])
def test_features(language):
    resolver, readings = Resolver(), sample(language)
    together, apart = columns(resolver, readings), [columns(resolver, [reading]) for reading in readings]
    joined = {name: [value for part in apart for value in part[name]] for name in together}
    assert [name for name, values in together.items() if values != pytest.approx(joined[name], abs=1e-5)] == []


@pytest.mark.parametrize("gold_anaphors", [False, True])
@pytest.mark.parametrize(("language", "rules"), [("en", "hou2014"), ("en", "default"), ("de", "pagel2018")])
def test_links(language, rules, gold_anaphors):
    resolver, readings = Resolver(rules, language), sample(language)

    def found(batch):
        return resolver.outcome(batch, gold_anaphors).resolution.links(5)

    apart = [link for reading in readings for link in found([reading])]
    assert apart and found(readings) == apart
    assert sorted(found(readings[::-1]), key=apart.index) == apart
