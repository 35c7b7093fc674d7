"""Putting a rule set together: `extends`, settings, definitions, and where names are looked up."""

import pytest
from toy import load

from rulebridge.core.errors import RulebridgeError
from rulebridge.core.files import SHIPPED
from rulebridge.dsl import Loader
from rulebridge.lexicon import Lexicon

BODY = "parameters: {n: 1, m: 1}\nanaphor: [word_count > $n, depth > $m]\nantecedent: {prefer: closest}"


@pytest.fixture(autouse=True)
def base(write):
    for name in "abcd":
        write(f"rules/library/{name}.yaml", f"rule: {name}\n{BODY}")
    write("rules/en/base.yaml", "anaphor: [is_name]\nprecedence: [a, {b: {n: 2}}, c]\nfallback: a")


def texts(lines):
    return [line.text for line in lines]


@pytest.mark.parametrize(
    ("more", "order"),
    [
        ("", "abc"),
        ("precedence: [d]", "dabc"),
        ("precedence: [inherited, d]", "abcd"),
        ("precedence: [c, inherited, a]", "cba"),
        ("without: [b]", "ac"),
        ("precedence: [d]\nwithout: [a, c]", "db"),
        ("precedence: [inherited, {rule: a, antecedent: none}]", "bca"),
    ],
)
def test_order_of_own_and_inherited_rules(more, order):
    assert [rule.name for rule in load(f"extends: base\n{more}").precedence] == list(order)


def test_settings_add_to_inherited_ones():
    assert texts(load("extends: base\nprecedence: [{b: {m: 3}}]").precedence[0].anaphor) == [
        "word_count > 2",
        "depth > 3",
    ]


def test_a_parameter_named_score_leaves_the_rule_s_score_alone(write):
    write("e.yaml", "rule: e\nparameters: {score: 1}\nanaphor: depth > $score\nantecedent: none\nscore: 0.5")
    (rule,) = load("precedence: [{e: {score: 2}}]").precedence
    assert (texts(rule.anaphor), rule.score) == (["depth > 2"], 0.5)


def test_the_filter_grows_and_the_fallback_is_kept_unless_replaced():
    rule_set = load("extends: base\nanaphor: [is_given]")
    assert (texts(rule_set.anaphor), rule_set.fallback.name) == (["is_name", "is_given"], "a")
    assert load("extends: base\nfallback: d").fallback.name == "d"


def test_a_set_s_definitions_serve_its_rules_and_the_nearest_one_wins(write):
    write("rules/library/e.yaml", "rule: e\nanaphor: [fit]\nantecedent: none")
    write("rules/library/f.yaml", "rule: f\ndefine: {fit: is_year}\nanaphor: [fit]\nantecedent: none")
    write("rules/en/base.yaml", "define: {fit: is_name}\nprecedence: [e, f]")
    rules = load("extends: base\ndefine: {fit: is_given}").precedence
    assert [texts(rule.anaphor[0].conditions) for rule in rules] == [["is_given"], ["is_year"]]


def test_a_name_is_looked_up_by_language_then_in_the_library_then_in_the_package(write):
    def place(language="en"):
        return str(Loader(Lexicon(language)).rule_set("percentage").place)

    assert place() == str(SHIPPED / "rules" / "library" / "percentage.yaml")
    library = write("rules/library/percentage.yml", "rule: mine\nantecedent: none")
    assert place() == str(library)
    english = write("rules/en/percentage.yaml", "rule: mine\nantecedent: none")
    assert (place(), place("de")) == (str(english), str(library))


def test_a_file_looks_beside_itself_first(write):
    write("elsewhere/a.yaml", "rule: beside\nantecedent: none")
    path = write("elsewhere/set.yaml", "precedence: [a, b]")
    assert [rule.name for rule in Loader(Lexicon("en")).rule_set(path).precedence] == ["beside", "b"]


def test_a_shipped_set_takes_the_user_s_copy_of_a_rule(write):
    write("rules/library/percentage.yaml", "rule: mine\nantecedent: none")
    assert "mine" in [rule.name for rule in Loader(Lexicon("en")).rule_set("hou2014").precedence]


def test_a_set_can_extend_the_shipped_one_of_its_own_name(write):
    write("rules/en/hou2014.yaml", "extends: hou2014\nprecedence: [d]")
    names = [rule.name for rule in Loader(Lexicon("en")).rule_set("hou2014").precedence]
    assert names[0] == "d" and "percentage" in names


def test_lexicons_are_looked_up_in_the_given_folder_then_here_then_in_the_package(write):
    def words(folder=None):
        path = write("r.yaml", "rule: r\nanaphor: head in months\nantecedent: none")
        (rule,) = Loader(Lexicon("en", folder)).rule_set(path).precedence
        return rule.anaphor[0].value.labels

    assert "january" in words()
    write("lexicons/en/months.txt", "here")
    assert list(words()) == ["here"]
    assert list(words(write("given/months.txt", "given").parent)) == ["given"]


def test_a_rule_can_take_the_definitions_of_another(write):
    write("rules/library/years.yaml", "rule: years\ndefine: {fit: is_year}\nantecedent: none")
    (rule,) = load("rule: mine\ndefine: years\nanaphor: [fit]\nantecedent: none").precedence
    assert rule.anaphor[0].conditions[0].text == "is_year"
    with pytest.raises(RulebridgeError, match="yaml:2: 'percentage' has no definitions"):
        load("rule: mine\ndefine: percentage\nantecedent: none")


def test_a_set_says_which_folder_stands_behind_a_model_name(write):
    write("rules/library/ranked.yaml", "rule: ranked\nmodels: [ranker]\nantecedent: {prefer: highest ranker.link}")
    write("rules/en/small.yaml", "models: {ranker: boosted}\nprecedence: [ranked]")
    for text, folder in [("extends: small", "boosted"), ("extends: small\nmodels: {ranker: joint}", "joint")]:
        (rule,) = load(text).precedence
        assert [model.name for model in rule.models] == [folder]
        assert str(rule.antecedent.prefer[0].operand) == "ranker.link"


def test_a_set_may_have_no_rules():
    assert load("precedence: []").precedence == ()
