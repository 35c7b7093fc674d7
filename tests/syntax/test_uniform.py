"""One sentence has one analysis, whatever format it came in."""

from pathlib import Path

import pytest

from rulebridge.core.document import Document
from rulebridge.core.language import find_language
from rulebridge.formats import read_content
from rulebridge.lexicon import Lexicon
from rulebridge.syntax import with_syntax
from rulebridge.syntax.lemmas import plain_spelling, singular
from rulebridge.syntax.spacy_models import load_model


def parsed(text, language):
    return with_syntax([Document("a", text, language)], Lexicon(language))[0]


def read(rows, language):
    content = "".join("\t".join(map(str, row)) + "\n" if row else "\n" for row in rows)
    return next(read_content(content + "\n", Path("a.conllu"), language)).document


def with_spacys_labels(text, language):
    rows = []
    for sentence in load_model(find_language(language))(text).sents:
        for number, t in enumerate(sentence, 1):
            head = 0 if t.head == t else t.head.i - sentence.start + 1
            rows.append([number, t.text, t.lemma_, t.pos_, t.tag_, str(t.morph) or "_", head, t.dep_, "_", "_"])
        rows.append([])
    return read(rows, language)


def syntax(document):
    words = document.words
    return [row for row in zip(words.lemma, words.head, words.relation, words.tag, strict=True) if row[2] != "punct"]


@pytest.mark.parametrize(
    ("language", "text", "word", "relation"),
    [
        ("en", "There is a hole in the fence.", "hole", "nsubj"),
        ("en", "There will be a concert.", "concert", "nsubj"),
        ("en", "There have been two storms.", "storms", "nsubj"),
        ("en", "There seems to be a hole.", "hole", "nsubj"),
        ("en", "It is a hole.", "hole", "root"),
        ("en", "She became a pilot.", "pilot", "xcomp"),
        ("en", "Birds sing.", "sing", "root"),
        ("en", "The boat was painted by my uncle's friend.", "boat", "nsubj:pass"),
        ("de", "Das Boot wurde gestrichen.", "Boot", "nsubj:pass"),
        ("de", "Das Boot ist gestern verkauft worden.", "Boot", "nsubj:pass"),
        ("de", "Das Boot wird morgen verkauft werden.", "Boot", "nsubj:pass"),
        ("de", "Der Mann wird das Boot verkaufen.", "Mann", "nsubj"),
        ("de", "Der Mann wird das Boot verkauft haben.", "Mann", "nsubj"),
        ("de", "Das Boot ist gesunken.", "Boot", "nsubj"),
        ("de", "Der Zug fuhr mit den Gästen pünktlich ab.", "Gästen", "obl"),
    ],
)
def test_plain_text_and_conllu_with_spacys_labels(language, text, word, relation):
    document, given = parsed(text, language), with_spacys_labels(text, language)
    assert document.words.relation[document.words.form.index(word)] == relation
    labels = list(given.words.relation)
    [translated] = with_syntax([given], Lexicon(language))
    assert syntax(translated) == syntax(document) and given.words.relation == labels
    assert with_syntax([translated, document], Lexicon(language)) == [translated, document]


def test_the_first_version_of_universal_dependencies_is_not_taken_for_spacys_labels():
    words = [("Sell", 0, "root"), ("tickets", 1, "dobj"), ("to", 4, "case"), ("fans", 1, "nmod"), ("at", 6, "case")]
    words.append(("home", 1, "nmod"))
    given = read([[n, w, w, "X", "_", "_", h, r, "_", "_"] for n, (w, h, r) in enumerate(words, 1)], "en")
    assert with_syntax([given], Lexicon("en"))[0].words.relation == given.words.relation


def test_a_particle_verb_has_one_lemma():
    rows = [
        [1, "Sie", "sie", "PRON", "_", "_", 2, "nsubj", "_", "_"],
        [2, "reiste", "reisen", "VERB", "_", "_", 0, "root", "_", "_"],
        [3, "ab", "ab", "ADP", "_", "_", 2, "compound:prt", "_", "_"],
    ]
    documents = [*with_syntax([read(rows, "de")], Lexicon("de")), parsed("Sie reiste gestern ab.", "de")]
    assert all("abreisen" in each.words.lemma for each in (*documents, parsed("Sie ist gestern abgereist.", "de")))
    assert "give" in parsed("She gave up.", "en").words.lemma


@pytest.mark.parametrize(
    ("plural", "lemma"),
    [
        ("Ziegeldächer", "Ziegeldach"),
        ("Innenwände", "Innenwand"),
        ("Holzböden", "Holzboden"),
        ("Schachspieler", "Schachspieler"),
    ],
)
def test_a_plural_compound_has_its_singular_as_lemma(plural, lemma):
    assert parsed(f"Die {plural} sind alt.", "de").words.lemma[1] == lemma


@pytest.mark.parametrize(
    "noun", ["Kosten", "Eltern", "Bürger", "Politiker", "Schäfer", "Ferien", "Metzger", "Frankfurter"]
)
def test_a_good_lemma_stays(noun):
    assert singular(noun, noun, Lexicon("de")) == noun


@pytest.mark.parametrize(
    "ending", [":innen", "*innen", "_innen", "Innen", "/innen", "/-innen", "(innen)", "·innen", ":in"]
)
def test_a_gender_inclusive_noun_is_one_word(ending):
    document = parsed(f"Gestern kam{'en' * ('nn' in ending)} die Mieter{ending}.", "de")
    assert (document.phrase(3, 4).text, document.words.lemma[3]) == (f"Mieter{ending}", "Mieterin")
    assert len(document.words) == 5


@pytest.mark.parametrize("text", ["außen/innen", "Berlin", "Plan:neu", "TypE", "Innen"])
def test_other_words_keep_their_spelling(text):
    assert plain_spelling(text, find_language("de")) == text


@pytest.mark.parametrize(
    ("text", "pos"),
    [
        ("The chimney smokes.", "VERB"),
        ("The lid locks at night.", "VERB"),
        ("The printer jams, and the owner is away.", "VERB"),
        ("The traffic jams and the delays are annoying.", "NOUN"),
    ],
)
def test_a_verb_or_the_end_of_a_compound(text, pos):
    assert parsed(text, "en").words.pos[2] == pos
