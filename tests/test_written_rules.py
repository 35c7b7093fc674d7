"""The sets of written rules, as a user meets them."""

import pytest

from rulebridge import Resolver

GERMAN = {
    "comparison": ("Wir verpassten einen Zug. Ein anderer Zug war voll.", "Ein anderer Zug"),
    "member": ("Das Hotel hat viele Zimmer. Zwei Zimmer sind frei.", "Zwei Zimmer"),
    "time": ("Er kam am Montag. Am nächsten Tag reiste er ab.", "nächsten Tag"),
}


@pytest.mark.parametrize("relation", GERMAN)
def test_german_follows_the_general_scheme_and_dirndls_conventions_filter_it(relation):
    text, anaphor = GERMAN[relation]
    assert [link.relation for link in Resolver("symbolic", "de").resolve(text) if anaphor in link.anaphor.text] == [
        relation
    ]
    assert not [link for link in Resolver("symbolic-dirndl", "de").resolve(text) if anaphor in link.anaphor.text]


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_rule_of_symbolic_has_a_score_and_an_example(language):
    for rule in Resolver("symbolic", language).rule_set(language).precedence:
        assert rule.antecedent is None or 0 < rule.score < 1, rule.name
        assert language in [example.language for example in rule.examples], rule.name
