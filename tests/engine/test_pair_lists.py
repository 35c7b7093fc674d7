import pytest
from toy import links, load

from rulebridge.core.errors import RulebridgeError

RULE = "rule: maker\nparameters: {{list: makers}}\nantecedent:\n  where:\n    - {}".format


@pytest.fixture(autouse=True)
def makers(write):
    write("lexicons/en/makers.yaml", "groups:\n  painting, fresco: [painter]\n  pop song: [singer, lead guitarist]")
    write("lexicons/en/plain.txt", "painter")


def found(condition, text):
    return [(link.anaphor.text, link.antecedent.text) for link in links(RULE(condition), text)]


@pytest.mark.parametrize("condition", ["pair in makers", "pair in $list", "any of: [pair in makers, is_year]"])
def test_the_anaphor_is_listed_under_the_candidate(condition):
    text = "[A fresco] hung near [a door] . [The painter] left . [The painting] fell ."
    assert found(condition, text) == [("The painter", "A fresco")]


def test_phrases_compounds_and_pronouns_match_on_both_sides():
    text = "[A pop song]s played . [It]s ended . [A song] began . [The lead guitarist] hit [the co-singer] ."
    assert found("pair in makers", text) == [("The lead guitarist", "It"), ("the co-singer", "It")]


def test_not_in():
    assert found("pair not in makers", "[A door] hid [a fresco] . [The painter] left .")[-1][1] == "A door"


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        (RULE("pair in plain"), "5: 'plain' is a plain list of words"),
        (RULE("pair in [a, b]"), "5: 'pair in' takes the name of a YAML lexicon"),
        (RULE("pair in makrs"), "did you mean 'makers'"),
        (RULE("pair is makers"), "write 'pair in LEXICON'"),
        ("rule: r\nanaphor: pair in makers\nantecedent: none", "2: 'pair in' compares anaphor and candidate"),
    ],
)
def test_faults(rule, message):
    with pytest.raises(RulebridgeError, match=message):
        load(rule)
