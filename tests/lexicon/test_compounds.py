import pytest

from rulebridge.lexicon import Lexicon


@pytest.fixture
def listing(write):
    def load(language, content):
        write(f"lexicons/{language}/mine.yaml", content)
        return Lexicon(language)["mine"]

    return load


@pytest.mark.parametrize(
    ("head", "compound"),
    [
        ("Tür", "Kellertür"),
        ("Tür", "Hauskellertür"),
        ("Amt", "Arbeitsamt"),
        ("Hof", "Schulhof"),
        ("Zimmer", "Wohnzimmer"),
        ("Küste", "Westküste"),
        ("Chef", "IG-Metall-Chef"),
        ("Straße", "HAUPTSTRASSE"),
        ("Sprung", "Weitsprung"),
    ],
)
def test_a_german_compound_matches_by_its_head(listing, head, compound):
    assert listing("de", f"words: [{head}]").holds(compound)


@pytest.mark.parametrize(
    ("ending", "word"),
    [
        ("Rung", "Regierung"),
        ("Schaft", "Mannschaft"),
        ("Haft", "Botschaft"),
        ("Wand", "Aufwand"),
        ("Tor", "Direktor"),
        ("Tor", "Motor"),
        ("Ion", "Situation"),
        ("Keller", "Kellertür"),
    ],
)
def test_a_mere_ending_is_no_head(listing, ending, word):
    assert not listing("de", f"words: [{ending}]").holds(word)


def test_an_exclusion_covers_its_own_compounds(listing):
    walls = listing("de", "words: [Wand]\nexcept: [Leinwand]")
    assert [walls.holds(word) for word in ("Hauswand", "Leinwand", "Kinoleinwand")] == [True, False, False]


def test_english_words_split_only_at_hyphens(listing):
    pets = listing("en", "words: [pet]")
    assert pets.holds("class-pet")
    assert not pets.holds("carpet")
