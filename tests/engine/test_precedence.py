"""How the rules of a set work together."""

import pytest
from toy import links

pytestmark = pytest.mark.usefixtures("write")

TEXT = "[We] saw [a house]h:place near [a tree] . [The roof]<h hid [a door]<h . [The sun] lit [the lawn]<h ."
PARTS = "{rule: parts, anaphor: 'head in [roof, door]', antecedent: {where: type is place}}"
ANY = "{rule: any, anaphor: determiner is definite, antecedent: {prefer: closest}}"
NEVER = "{rule: never, antecedent: {where: type is animal}}"
BLOCK = "{rule: block, anaphor: 'head in [roof, sun]', antecedent: none}"


def won(*rules, more="", **options):
    found = links(f"precedence: [{', '.join(rules)}]\n{more}", TEXT, **options)
    return {link.anaphor.text: link.rule for link in found}


def test_the_first_rule_that_finds_an_antecedent_wins():
    assert won(NEVER, PARTS, ANY) == {"The roof": "parts", "a door": "parts", "The sun": "any", "the lawn": "any"}
    assert won(ANY, PARTS) == {"The roof": "any", "a door": "parts", "The sun": "any", "the lawn": "any"}


def test_links_come_in_document_order():
    assert list(won(ANY, PARTS)) == ["The roof", "a door", "The sun", "the lawn"]


def test_a_blocking_rule_stops_the_rules_below_and_not_those_above():
    assert won(PARTS, BLOCK, ANY) == {"The roof": "parts", "a door": "parts", "the lawn": "any"}


def test_the_set_s_own_lines_hold_for_every_rule():
    assert won(PARTS, ANY, more="anaphor: is_subject") == {"The roof": "parts", "The sun": "any"}


def test_gold_anaphors_alone_are_tried_and_nothing_filters_or_blocks_them():
    found = won(BLOCK, PARTS, ANY, more="anaphor: is_pronoun", gold_anaphors=True)
    assert found == {"The roof": "parts", "a door": "parts", "the lawn": "any"}


def test_the_fallback_lends_its_antecedent_part_and_only_to_gold_anaphors():
    more = "fallback: {rule: rest, anaphor: head is sun, antecedent: {prefer: closest}}"
    assert won(PARTS, more=more) == {"The roof": "parts", "a door": "parts"}
    assert won(PARTS, more=more, gold_anaphors=True) == {"The roof": "parts", "a door": "parts", "the lawn": "rest"}


@pytest.mark.parametrize(
    ("lines", "score", "relation"),
    [
        ("", None, None),
        ("score: word_distance\nrelation: part", 4, "part"),
        ("score: anaphor.sentence_number\nrelation: type", 2, "place"),
        ("score: sentences_since_head\nrelation: anaphor.preposition", None, None),
    ],
)
def test_score_and_relation(lines, score, relation):
    (link,) = links(f"rule: r\nanaphor: head is roof\nantecedent: {{where: type is place}}\n{lines}", TEXT)
    assert (link.score, link.relation) == (score, relation)


def test_the_oracle_list_is_the_winning_rule_s():
    roof, _, sun, _ = links(f"precedence: [{PARTS}, {ANY}]", TEXT, oracle=2)
    assert [[phrase.text for phrase in link.candidates] for link in (roof, sun)] == [
        ["a house"],
        ["a door", "The roof"],
    ]
