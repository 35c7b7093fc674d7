"""Each feature on the stored parses beside this file. "A < B" is the candidate A for the anaphor B."""

import re
from pathlib import Path

import pytest

from rulebridge.features import RELATIONS, all_features

HOUSE, ROOM, DAMAGE = "an old house in Japan", "the room that she loved", "damage in the area"
KNEE = "the knee of a friend"

YES_NO = {  # a case for which it holds, and one for which it does not
    "is_pronoun": ("this", "Anna"),
    "is_name": ("Anna", HOUSE),
    "is_clause": ("It has two doors", "It"),
    "is_speaker_or_hearer": ("we", "she"),
    "is_year": ("1989", "two doors"),
    "is_compound": ("die Kellertür", "ein Haus"),
    "is_subject": ("The roofs", "two doors"),
    "has_noun_premodifier": ("the garage roof", "Annas Baum"),
    "has_adjective": (HOUSE, "the garage roof"),
    "has_numeral": ("two doors", "1989"),
    "has_possessor": ("Annas Baum", "Das Dach des Hauses"),
    "has_pp_modifier": ("Das Dach des Hauses", "the roofs"),
    "has_clause_modifier": (ROOM, HOUSE),
    "is_postmodified": (ROOM, "the garage roof"),
    "is_modified": ("her husband", "Im Garten"),
    "contains_mention": ("her husband", "the garage roof"),
    "is_embedded": ("Tables", "Tables and chairs"),
    "is_coordination": ("Tables and chairs", "Tables"),
    "is_conjunct": ("Tables", "Tables and chairs"),
    "has_apposition": ("The mayor", "a doctor"),
    "in_if_clause": ("a larger room", "we"),
    "is_frequent_name": ("London", "the sun"),
    "is_relational_noun": ("a friend", "the sky"),
    "is_role_noun": ("The owner", "the sun"),
    "is_professional_role": ("The editor", "a friend"),
    "is_building_part": ("die Kellertür", "the sun"),
    "is_body_part": (KNEE, "a friend"),
    "is_country_part": ("the border", "the sun"),
    "is_country": ("Japan", "London"),
    "is_organization": ("The company", "The editor"),
    "is_politics_noun": ("the opposition", "the sun"),
    "is_percentage": ("17 percent", "3 points"),
    "is_set_element": ("Two", "1989"),
    "has_set_modifier": ("One man", "a car"),
    "is_comparative": ("other people", HOUSE),
    "has_spatial_modifier": ("the next truck", "A French truck"),
    "has_country_modifier": ("Der US-Präsident", "the Boston police"),
    "has_name_modifier": ("the Boston police", "the garage roof"),
    "has_generic_quantifier": ("Every child", "the sun"),
    "is_generic_noun": ("Mankind", "The editor"),
    "is_unique_noun": ("the sun", "the price"),
    "depends_on_change_verb": ("3 points", "Shares"),
    "is_given": ("It", HOUSE),
    "has_repeated_word": ("the garage roof", "two doors"),
    "contains_given": ("her husband", HOUSE),
    "in_coherence_gap": ("The roofs", "two doors"),
    "is_first_in_sentence": ("The roofs", "1989"),
    "is_first_in_document": ("Early life", "The company"),
    "in_fragment": ("Early life", "The company"),
    "has_local_scope": ("the garage roof", "The roofs"),
    "in_headline": ("It", "The roofs"),
    "ever_opens_sentence": (HOUSE, "two doors"),
    "is_named_entity": ("she", "It"),
    "same_head": ("The roofs < the garage roof", "It < the garage roof"),
    "same_compound_head": ("Die Haustür < die Kellertür", "ein Haus < die Kellertür"),
    "same_type": ("Anna < The mayor", "It < The mayor"),
    "same_class": ("Anna < we", "Anna < her husband"),
    "same_number": ("The roofs < two doors", "It < two doors"),
    "same_role": ("Anna < It", "1989 < It"),
    "same_governor": ("the firm < The manager", "jobs < The manager"),
    "same_adjective": ("A French truck < The French waiter", "a restaurant < The market"),
    "head_modifies_anaphor": ("the equipment < The equipment market", "the firm < The equipment market"),
    "head_modifies_candidate": ("The equipment market < The equipment", "The equipment market < The market"),
    "modifies_same_noun": ("the area < the damage", "A house < the damage"),
    "modifies_anaphors_entity": ("a car < the wheels", "Workers < the wheels"),
    "same_clause": ("They < the firm", "They < jobs"),
    "is_coargument": ("the bank < jobs", "They < jobs"),
    "is_conjoined": ("Tables < chairs", "Tables < she"),
    "is_parallel": ("the firm < jobs", "the bank < jobs"),
    "is_hypertheme": ("Workers < One man", "a car < One man"),
    "has_top_span": ("Anna < The mayor", "It < The mayor"),
    "opens_recent_sentence": ("The roofs < The mayor", "Anna < The mayor"),
    "in_discourse_scope": ("Anna < The mayor", "two doors < The mayor"),
    "has_top_connectivity": ("A house < The roof", "the sky < The roof"),
    "is_global_antecedent": ("Anna < The mayor", "1989 < two doors"),
    "has_top_verb_fit": ("Anna < The mayor", "two doors < The mayor"),
    "same_preposition": ("Japan < 1989", "Anna < 1989"),
    "is_part_of": ("a car < the wheels", "Workers < the wheels"),
    "in_frame": ("a restaurant < The French waiter", "the equipment < The French waiter"),
    "is_kind_of": ("several vehicles < A French truck", "A French truck < other vehicles"),
    "is_more_general": ("A French truck < other vehicles", "several vehicles < A French truck"),
}

VALUES = {
    "head": {"The roofs": "roof", HOUSE: "house", "des Hauses": "haus"},
    "text": {"The roofs": "the roofs", "Im Garten": "garten"},
    "first_word": {HOUSE: "an", "Im Garten": "garten"},
    "last_word": {HOUSE: "japan"},
    "word_before": {"1989": "in", "The roofs": None},
    "word_after": {"The roofs": "were"},
    "determiner": {"The roofs": "definite", "Im Garten": "definite", HOUSE: "indefinite", "Tables": "bare"}
    | {"her husband": "possessive", "Annas Baum": "possessive", "Every child": "quantifier"},
    "head_kind": {"The roofs": "noun", "Anna": "name", "It": "pronoun", "1989": "number", "old": "adjective"},
    "pronoun_kind": {"she": "personal", "this": "demonstrative", "Anna": None},
    "number": {"The roofs": "plural", HOUSE: "singular", "1989": None},
    "gender": {"ein Haus": "neuter", "die Kellertür": "feminine", "The roofs": None},
    "word_count": {HOUSE: 5, "Im Garten": 1},
    "letter_count": {"The roofs": 9},
    "role": {"Anna": "subject", "The roofs": "passive_subject", HOUSE: "object", "her": "possessor"}
    | {"1989": "prepositional", "chairs": "subject", "a doctor": "apposition", "des Hauses": "possessor"},
    "preposition": {"1989": "in", "Anna": None},
    "governor": {"The roofs": "mend", "chairs": "stand", "Early life": None},
    "depth": {"Early life": 0, "Anna": 1, "she": 3},
    "adjective": {HOUSE: "old", "The roofs": None},
    "degree": {"a larger room": "comparative", HOUSE: None},
    "own_preposition": {KNEE: "of", "1989": None},
    "verb_form": {"Anna": "past", "It": "present", "we": "modal", "Early life": None},
    "type": {"It": "place", "we": "person", "1989": "time", "The company": "organization"},
    "noun_class": {"the price": "money", "The editor": "person", "Anna": None},
    "semantic_class": {"The mayor": "role", "her husband": "relative", "Japan": "gpe", "1989": "date"},
    "same_text_before": {"The roofs": 0, "the roofs": 1},
    "same_head_before": {"The roofs": 0, "the roofs": 2},
    "sentences_since_head": {"The roofs": None, "the garage roof": 2},
    "sentence_number": {"It": 3, "Early life": 1},
    "words_into_sentence": {HOUSE: 2, "It": 0},
    "sentence_length": {"It": 5},
    "conversational_share": {"Wir": 1 / 10, "Early life": 0},
    "chain_length": {"Anna": 3, "The roofs": 1},
    "mentions_so_far": {"Anna": 1, "she": 3},
    "head_count": {"The roofs": 3, "Anna": 1},
    "salience": {"The roofs": 3, "It": 2, "two doors": 1},
    "document_span": {"Anna": 6 / 7, "The roofs": 1 / 7},
    "salience_rank": {"she": 0, "ein Haus": 0, "Wir": 1 / 9},
    "subject_share": {HOUSE: 0.5, "two doors": 0},
    "sentence_distance": {"Anna < two doors": 2, "It < two doors": 0},
    "word_distance": {f"{HOUSE} < The roofs": 1},
    "closer_of_type": {"1989 < two doors": 0},
    "has_given_chains": {"Anna": True},
    "mention_distance": {"It < two doors": 1, "The roofs < two doors": 3},
    "sentences_since_introduced": {"It < two doors": 2},
    "recent_mentions": {"It < two doors": 1 + 0.8**2, "The roofs < two doors": 0.8},
    "sentences_until_next_mention": {"Anna < two doors": 1, "It < two doors": None},
    "class_relation": {"Anna < her husband": "relative", "The company < The editor": "employee", "It < we": None},
    "relative_span": {"Anna < The mayor": 1, "It < The mayor": 0.4, "two doors < The mayor": 0},
    "relative_connectivity": {"A house < The roof": 1},
    "relative_verb_fit": {"Anna < The mayor": 1},
}

HIGHER = {  # values that come from counted text: the first case has the higher one
    "argument_ratio": ("her husband", "the sky"),
    "definite_ratio": ("the sun", "a friend"),
    "frequency": ("A house", "the equipment"),
    "connectivity": ("A house < The roof", "the sky < The roof"),
    "class_connectivity": ("Anna < her husband", "It < her husband"),
    "argument_fit": ("A house < The roof", f"{DAMAGE} < The roof"),
    "link_connectivity": ("an election < The candidate", "the sky < The candidate"),
    "link_fit": ("an election < The candidate", "the sky < The candidate"),
    "verb_fit": ("Anna < The mayor", "two doors < The mayor"),
    "similarity": ("an election < The candidate", "the sky < The candidate"),
}

RELATED = {
    "modifier": {HOUSE: ["old", "Japan"], "the garage roof": ["garage"], "her husband": ["her"], "The roofs": []},
    "possessor": {"Annas Baum": ["Annas"], "Das Dach des Hauses": []},
    "modifies": {"the area": [DAMAGE], "des Hauses": ["Das Dach des Hauses"], "1989": []},
    "verb": {"two doors": ["It has two doors"]},
    "contains": {"Tables and chairs": ["Tables", "chairs"], "the garage roof": []},
    "entity": {"It": [HOUSE], "she": ["Anna"]},
}


@pytest.mark.parametrize("name", YES_NO)
def test_yes_or_no(value, name):
    assert [value(name, case) for case in YES_NO[name]] == [True, False]


@pytest.mark.parametrize("name", VALUES)
def test_value(value, name):
    assert {case: value(name, case) for case in VALUES[name]} == pytest.approx(VALUES[name])


@pytest.mark.parametrize("name", HIGHER)
def test_order(value, name):
    high, low = (value(name, case) for case in HIGHER[name])
    assert high is not None and (low is None or high > low)


@pytest.mark.parametrize("name", RELATED)
def test_relation(locate, name):
    def related(phrase):
        mentions, row = locate(phrase)
        sources, targets = RELATIONS[name].compute(mentions)
        return [mentions.phrase(target).text for target in targets[sources == row]]

    assert {phrase: related(phrase) for phrase in RELATED[name]} == RELATED[name]


def test_no_feature_or_relation_lacks_a_case():
    in_rules = set(re.findall(r"\w+", Path(__file__).with_name("test_parse.py").read_text(encoding="utf-8")))
    assert {*all_features(), *RELATIONS} - {*YES_NO, *VALUES, *HIGHER, *RELATED} <= in_rules
