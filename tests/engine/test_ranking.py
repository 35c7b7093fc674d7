"""Which candidates there are, and how they are ordered."""

import pytest
from toy import links

from rulebridge.features.pool import NEARBY, OPENING

pytestmark = pytest.mark.usefixtures("write")

TEXT = "[A big red barn]:place fell . [We]:person saw [a tree]:plant near [the lake]:place . [The roof] leaks ."


def ranked(antecedent, *texts, **options):
    """The oracle list of each roof or door."""
    rule = f"rule: r\nanaphor: head matches roof|door\nantecedent: {{{antecedent}}}"
    found = links(rule, *texts or [TEXT], oracle=1000, **options)
    return [[candidate.text for candidate in link.candidates] for link in found]


@pytest.mark.parametrize(
    ("prefer", "expected"),
    [
        ("", ["the lake", "a tree", "We", "A big red barn"]),
        ("closest", ["the lake", "a tree", "We", "A big red barn"]),
        ("farthest", ["A big red barn", "We", "a tree", "the lake"]),
        ("highest word_count", ["A big red barn", "the lake", "a tree", "We"]),
        ("lowest word_count", ["We", "the lake", "a tree", "A big red barn"]),
        ("is_subject", ["We", "A big red barn", "the lake", "a tree"]),
        ("type is place, is_subject", ["A big red barn", "the lake", "We", "a tree"]),
        ("is_subject, type is place", ["A big red barn", "We", "the lake", "a tree"]),
    ],
)
def test_a_later_line_breaks_ties_and_the_last_tie_goes_to_the_closest(prefer, expected):
    assert ranked(f"prefer: [{prefer}]") == [expected]


@pytest.mark.parametrize("extreme", ["highest", "lowest"])
def test_a_missing_value_ranks_last(extreme):
    text = "[A hut] fell . [Another hut] hit [a tree] . [The roof] leaks ."
    assert ranked(f"prefer: [{extreme} sentences_since_head]", text) == [["Another hut", "a tree", "A hut"]]


def test_a_rule_with_no_passing_candidate_does_not_fire():
    assert ranked("where: [type is animal]") == []


def test_an_entity_ranks_by_its_best_passing_mention_and_fills_one_place():
    text = "[A hut]h fell . [A tree] hit [the old hut]h . [It]h broke . [The roof] leaks ."
    assert ranked("prefer: [closest]", text) == [["It", "A tree"]]
    assert ranked("where: [not is_pronoun]", text) == [["the old hut", "A tree"]]
    assert ranked("prefer: [farthest]", text) == [["A hut", "A tree"]]
    assert ranked("prefer: [closest]", text, coref="none") == [["It", "the old hut", "A tree", "A hut"]]


def test_the_anaphor_s_own_chain_is_no_candidate():
    assert ranked("prefer: [closest]", "[A hut] has [a top]r . [The roof]r leaks .") == [["A hut"]]


def test_a_candidate_ends_before_the_anaphor_and_lies_in_its_document():
    texts = "[A barn] fell .", "[We] saw [the edge of [the roof]] near [a tree] .", "[The roof] leaks ."
    assert ranked("prefer: [closest]", *texts) == [["We"]]


def test_clauses_are_candidates_only_on_request():
    text = "[The shop] closed . [The door] stuck ."
    assert ranked("prefer: [closest]", text) == [["The shop"]]
    assert ranked("candidates: [clauses]", text) == [["The shop closed"]]
    assert ranked("candidates: [mentions, clauses], prefer: [not is_clause]", text) == [["The shop", "The shop closed"]]


LONG = " ".join(f"[thing{n}]{'topic' * (n in (20, 21))} fell ." for n in range(100)) + " [The roof] leaks ."


def test_without_a_window_the_pool_is_the_nearby_the_salient_and_the_opening():
    numbers = [*range(OPENING), 21, *range(100 - NEARBY, 100)]
    assert ranked("prefer: [farthest]", LONG) == [[f"thing{number}" for number in numbers]]


@pytest.mark.parametrize(
    "line",
    [
        *("sentence_distance <= 60", "sentence_distance < 61", "sentence_distance < 60.5", "sentence_distance is 60"),
        *("not sentence_distance > 60", "not sentence_distance >= 61", "'sentence_distance in [1, 60]'"),
        *("{all of: [sentence_distance <= 60]}", "{any of: [sentence_distance is 60, sentence_distance <= 1]}"),
        *("{none of: [is_name, sentence_distance > 60]}", "not sentence_distance is not 60"),
        "{none of: [{any of: [is_name, sentence_distance > 60]}]}",
    ],
)
def test_a_window_reaches_as_far_as_it_says_however_it_is_written(line):
    assert ranked(f"where: [{line}], prefer: [farthest]", LONG)[0][0] == "thing40"


@pytest.mark.parametrize(
    "line",
    [
        *("sentence_distance > 2", "not sentence_distance <= 2", "{any of: [sentence_distance <= 2, is_subject]}"),
        "{none of: [{all of: [sentence_distance > 2, is_name]}]}",
    ],
)
def test_a_line_that_a_far_candidate_can_pass_is_no_window(line):
    assert ranked(f"where: [{line}], prefer: [farthest]", LONG)[0][0] == "thing0"


SIBLINGS = "[A house] fell . [The roof] hit [a tree] . [The door] broke ."


def test_chosen_before_prefers_what_the_rule_chose_for_an_earlier_anaphor():
    assert [best for best, *_ in ranked("prefer: [closest]", SIBLINGS)] == ["A house", "a tree"]
    assert [best for best, *_ in ranked("prefer: [chosen_before]", SIBLINGS)] == ["A house", "A house"]


def test_chosen_before_holds_for_the_whole_entity_and_ends_with_the_document():
    first = "[A house]h fell . [The roof] hit [it]h near [a tree] . [The door] broke ."
    found = ranked("prefer: [chosen_before]", first, "[A house]h hit [a tree] . [The door] broke .")
    assert [best for best, *_ in found] == ["A house", "it", "a tree"]


def test_each_choice_sees_the_choices_before_it():
    text = "[A hut] hit [a barn] near [a mill] . [The roof] fell . [The door] fell . [A roof] fell . [A door] fell ."
    found = ranked("where: [not chosen_before, sentence_number is 1]", text)
    assert found == [["a mill", "a barn", "A hut"], ["a barn", "A hut"], ["A hut"]]


def test_require_tests_the_first_candidate_alone():
    assert ranked("require: type is place") == [["the lake", "a tree", "We", "A big red barn"]]
    assert ranked("require: [type is place, is_subject]") == []
    assert ranked("where: is_subject, prefer: farthest, require: type is place") == [["A big red barn", "We"]]


def test_require_sets_no_window():
    assert ranked("prefer: farthest, require: sentence_distance <= 1") == []


def test_a_refused_candidate_was_not_chosen_and_neither_was_the_next():
    text = "[A hut] hit [a barn] . [The roof] hit [a tree] . [The door] hit [a wall] . [A door] fell ."
    found = ranked("prefer: chosen_before, require: not head is barn", text)
    assert [best for best, *_ in found] == ["a tree", "a tree"]


def test_chosen_before_can_be_required():
    text = "[A hut] fell . [The roof] fell . [The door] hit [a barn] . [A door] fell ."
    found = ranked("where: determiner is indefinite, require: not chosen_before", text)
    assert found == [["A hut"], ["a barn", "A hut"]]


def test_a_refused_anaphor_goes_to_the_next_rule():
    rules = """
        precedence:
          - {rule: first, anaphor: head is roof, antecedent: {require: is_subject}}
          - {rule: second, anaphor: head is roof, antecedent: {prefer: is_subject}}
          """
    assert [(link.rule, link.antecedent.text) for link in links(rules, TEXT)] == [("second", "We")]


def test_chosen_before_counts_a_choice_that_lost_and_no_other_rule_s():
    rules = """
        precedence:
          - {rule: first, anaphor: head is roof, antecedent: {prefer: closest}}
          - rule: second
            anaphor: head in [roof, door]
            antecedent: {prefer: [chosen_before, head is house]}
          """
    text = "[A house] hit [a barn] . [The roof] hit [a house] . [The door] broke ."
    found = links(rules, text)
    assert [(link.rule, link.antecedent.text) for link in found] == [("first", "a barn"), ("second", "A house")]
