"""What a condition means."""

import pytest
from toy import answers, links, load

from rulebridge.core.errors import RulebridgeError
from rulebridge.engine import resolve

pytestmark = pytest.mark.usefixtures("write")

TEXT = (
    "[We]w:person saw [a house]h:place . [The ROOFS/Roof] hid [the cellar-door] . "
    "[The damage in [the area]a:place] upset [the prime minister]:person ."
)
EVERYTHING = [
    *("We", "a house", "The ROOFS", "the cellar-door"),
    *("The damage in the area", "the area", "the prime minister"),
]


def matching(*conditions, text=TEXT, lang="en", more=""):
    lines = "".join(f"  - {condition}\n" for condition in conditions)
    mentions = answers(text, lang=lang).mentions
    (trace,) = resolve(load(f"rule: r\nantecedent: none\nanaphor:\n{lines}{more}", lang), mentions).traces
    return [mentions.phrase(row).text for row in mentions.index[trace.fired]]


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("is_pronoun", ["We"]),
        ("not is_pronoun", EVERYTHING[1:]),
        ("head is roof", ["The ROOFS"]),
        ("head is rOOf", ["The ROOFS"]),
        ("head is roofs", []),
        ("head is door", []),
        ("head in [door]", ["the cellar-door"]),
        ("head in [house, Roof]", ["a house", "The ROOFS"]),
        ("head in [prime minister]", ["the prime minister"]),
        ("head in [foreign minister]", []),
        ("head not in [we, house, roof, door, damage, minister]", ["the area"]),
        ("head matches ^h.*E$", ["a house"]),
        ("head matches re", ["the area"]),
        ("text is the area", ["the area"]),
        ("type is place", ["a house", "the area"]),
        ("word_count < 2", ["We"]),
        ("word_count <= 1", ["We"]),
        ("word_count > 3", ["The damage in the area"]),
        ("word_count>=3", ["The damage in the area", "the prime minister"]),
        ("word_count is 3", ["the prime minister"]),
        ("word_count in [1, 3]", ["We", "the prime minister"]),
        ("word_count not in [1, 2, 3]", ["The damage in the area"]),
        ("word_count is sentence_number", ["We", "The ROOFS", "the cellar-door", "the prime minister"]),
        ("any of: [head is house, is_pronoun]", ["We", "a house"]),
        ("all of: [type is place, determiner is definite]", ["the area"]),
        ("none of: [determiner is definite, is_pronoun]", ["a house"]),
        ("modifier: [type is place]", ["The damage in the area"]),
        ("modifier: [head is prime]", ["the prime minister"]),
        ("modifies: [head is damage]", ["the area"]),
        ("contains: [head is area]", ["The damage in the area"]),
        ("verb: [head is hid]", ["The ROOFS", "the cellar-door"]),
        ("modifies: [{verb: [head is upset]}]", ["the area"]),
    ],
)
def test_condition(condition, expected):
    assert matching(condition) == expected


def test_every_line_must_hold():
    assert matching("type is place", "determiner is indefinite") == ["a house"]


@pytest.mark.parametrize(
    "condition",
    [
        *("preposition is in", "preposition is not of", "preposition in [in]", "preposition not in [of]"),
        *("preposition matches .*", "has preposition", "preposition is anaphor.preposition"),
    ],
)
def test_a_missing_word_fails_every_comparison(condition):
    assert matching(condition) == ["the area"]


@pytest.mark.parametrize("comparison", ["< 9", "<= 9", "> 0", ">= 0", "is 1", "is not 5", "in [1]", "not in [5]"])
def test_a_missing_number_fails_every_comparison(comparison):
    assert matching(f"sentences_since_head {comparison}", text="[A roof] fell . [The roof] broke .") == ["The roof"]


def test_not_turns_that_failure_round():
    assert matching("not preposition is in") == [text for text in EVERYTHING if text != "the area"]


def test_the_lines_of_a_nested_block_hold_for_one_and_the_same_word():
    text = "[The garage roof of [the house]:place] fell ."
    assert matching("modifier: [head is garage, word_count is 2]", text=text) == []
    assert matching("modifier: [head is house, word_count is 2]", text=text) == ["The garage roof of the house"]


def test_a_bare_word_after_in_names_a_lexicon_of_the_language(write):
    write("lexicons/en/house.txt", "area\n")
    write("lexicons/de/house.txt", "Dach\n")
    assert matching("head in house") == ["the area"]
    assert matching("head in house", text="[Das Dach] ziert [die Area] .", lang="de") == ["Das Dach"]


def test_in_matches_a_german_compound_by_its_head_and_is_does_not():
    text = "[Die Kellertür] stört [die Regierung] ."
    assert matching("head in [Tür, Rung]", text=text, lang="de") == ["Die Kellertür"]
    assert matching("head is Tür", text=text, lang="de") == []


@pytest.mark.parametrize("word", ["no", "on", "null", "Null", "yes", "off", "true", "007", "1e3"])
def test_yaml_s_special_words_stay_words(word, write):
    write("lexicons/en/listed.yaml", f"words:\n  - {word}\n")
    text, more = f"[The {word}] beat [the rest] .", f"parameters:\n  word: {word}\n"
    for condition in (f"head is {word}", "head is $word", "head in listed"):
        assert matching(condition, text=text, more=more) == [f"The {word}"]


def test_a_parameter_is_a_number_a_word_a_list_a_lexicon_or_a_pattern(write):
    write("lexicons/en/homes.txt", "house\n")
    more = "parameters: {n: 2, kind: place, list: [house, 'a, b'], lexicon: homes, pattern: ^ho}"
    conditions = "word_count is $n", "type is $kind", "head in $list", "head in $lexicon", "head matches $pattern"
    assert matching(*conditions, more=more) == ["a house"]


def test_a_definition_is_a_group_that_can_be_negated_and_built_on():
    more = "define:\n  known: [determiner is definite]\n  known_place: [known, type is place]\n"
    assert matching("known_place", more=more) == ["the area"]
    assert matching("type is place", "not known_place", more=more) == ["a house"]


def antecedents(condition, text):
    found = links(f"rule: r\nanaphor: head is damage\nantecedent:\n  where:\n    - {condition}", text, oracle=9)
    return [candidate.text for candidate in found[-1].candidates] if found else []


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("type is place", ["the town", "the area"]),
        ("type is anaphor.type", ["Damage in the area"]),
        ("anaphor.head is head", ["Damage in the area"]),
        ("word_count > anaphor.word_count", ["Damage in the area"]),
        ("anaphor.type is place", []),
        ("modifies: [head is anaphor.head]", ["the area"]),
        ("all of: [{anaphor.modifier: [head is storm]}, head is town]", ["the town"]),
        ("anaphor.modifier: [head is flood]", []),
    ],
)
def test_under_antecedent_a_bare_feature_speaks_of_the_candidate(condition, expected):
    text = "[Damage in [the area]:place]:event hit [the town]:place . [The storm damage]:event grew ."
    assert antecedents(condition, text) == expected


def test_a_feature_s_own_value_is_a_word_even_if_a_feature_has_that_name():
    text = "[The town] slept . [The damage] grew ."
    assert antecedents("anaphor.head_kind is not number", text) == ["The town"]


def test_a_list_that_lacks_a_group_which_a_feature_needs_is_named(write):
    write("lexicons/en/connectives.txt", "if\n")
    for feature, group in {"in_if_clause": "condition", "has_local_scope": "expansion"}.items():
        with pytest.raises(RulebridgeError, match=f"connectives.txt: this list needs the group '{group}'"):
            matching(feature)


def test_a_slow_pattern_is_refused_with_its_line():
    with pytest.raises(RulebridgeError, match=r"rules.yaml:4: this regular expression is too slow"):
        matching(r"head matches ^(a|aa)+\1$", text=f"[{'a' * 80}b] fell .")


def test_relations_inside_relations_do_not_multiply_the_work():
    condition = "head is roof"
    for relation in ("modifies", "modifier") * 9:
        condition = f"{{{relation}: [{condition}]}}"
    assert matching(condition, text=f"[{'big ' * 30}roof] fell .") == [f"{'big ' * 30}roof"]
