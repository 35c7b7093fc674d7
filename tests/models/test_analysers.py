from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from toy import conllu

from rulebridge import Resolver
from rulebridge.core.document import ROOT, Document, Mention, Words
from rulebridge.core.errors import RulebridgeError
from rulebridge.core.files import PACKAGE, SHIPPED
from rulebridge.evaluation.analysis import analysis_scores
from rulebridge.formats import Reading, read_file
from rulebridge.lexicon import Lexicon
from rulebridge.models import analyse
from rulebridge.models.analysis import analyser_of
from rulebridge.syntax import with_syntax

SAMPLES = {language: PACKAGE / "samples" / f"{language}.conllu" for language in ("en", "de")}


def analysed(text, language):
    return analyse([Document("text", text, language)], Lexicon(language))[0]


def by_text(document):
    return {document.phrase(mention.start, mention.end).text: mention for mention in document.mentions}


def sample(language):
    return next(read_file(SAMPLES[language])).document


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "She painted the roof of her house.", {"She", "the roof of her house", "her house", "her"}),
        ("en", "Anna and Tom met Mr Smith in 1989.", {"Anna and Tom", "Anna", "Tom", "Mr Smith", "1989"}),
        ("de", "Sie strich das Dach ihres Hauses.", {"Sie", "das Dach ihres Hauses", "ihres Hauses", "ihres"}),
        ("de", "Wir kaufen Salz und Pfeffer im Laden.", {"Wir", "Salz und Pfeffer", "Salz", "Pfeffer", "Laden"}),
    ],
)
def test_mentions_nest(language, text, expected):
    assert set(by_text(analysed(text, language))) == expected


@pytest.mark.parametrize(
    ("text", "subjects"),
    [
        ("The barn's roof leaks.", {"The barn's roof"}),
        ("The traffic jams and the delays are annoying.", {"The traffic jams", "the delays"}),
        ("The door sticks and the lock is rusty.", {"The door", "the lock"}),
        ("The old tap drips, and the sink is blocked.", {"The old tap", "the sink"}),
        ("The budget cuts and the layoffs are painful.", {"The budget cuts", "the layoffs"}),
        ("The gas leaks and the fires were reported.", {"The gas leaks", "the fires"}),
    ],
)
def test_a_first_clause_is_told_from_a_compound(text, subjects):
    assert subjects <= set(by_text(analysed(text, "en")))


@pytest.mark.parametrize(
    ("language", "text", "first", "second", "corefer"),
    [
        ("en", "We bought a house. The house is old.", "a house", "The house", True),
        ("en", "Merkel spoke. The chancellor smiled.", "Merkel", "The chancellor", True),
        ("en", "I sold a car. The vehicle was red.", "a car", "The vehicle", True),
        ("en", "Apple released a phone. The company made a profit.", "Apple", "The company", True),
        ("en", "We bought a house. It is old.", "a house", "It", True),
        ("en", "Japan voted. The prime minister won.", "Japan", "The prime minister", False),
        ("en", "Merkel visited Japan. The prime minister smiled.", "Merkel", "The prime minister", False),
        ("en", "John went to a concert. The singer smiled.", "John", "The singer", False),
        ("en", "We bought a house. Another house was sold.", "a house", "Another house", False),
        ("en", "Two students failed. The other students passed.", "Two students", "The other students", False),
        ("en", "Kim came in. She sat down. He left.", "She", "He", False),
        ("de", "Wir kauften ein Haus. Das Haus ist alt.", "ein Haus", "Das Haus", True),
        ("de", "Merkel sprach. Die Kanzlerin lächelte.", "Merkel", "Die Kanzlerin", True),
        ("de", "Siemens baut ein Werk. Das Unternehmen sucht Personal.", "Siemens", "Das Unternehmen", True),
        ("de", "Ein Mann öffnete die Tür. Er lachte.", "Ein Mann", "Er", True),
        ("de", "Die Küche war winzig. Er lachte.", "Die Küche", "Er", False),
        ("de", "Japan hat gewählt. Der Premierminister gewann.", "Japan", "Der Premierminister", False),
        ("de", "Wir kauften ein Haus. Ein anderes Haus stand leer.", "ein Haus", "Ein anderes Haus", False),
    ],
)
def test_coreference(language, text, first, second, corefer):
    mentions = by_text(analysed(text, language))
    assert (mentions[first].entity == mentions[second].entity) == corefer


@pytest.mark.parametrize(
    ("language", "text", "links"),
    [
        ("en", "We bought a house. The house is old.", []),
        ("en", "Merkel spoke. The chancellor smiled.", []),
        ("en", "Japan voted. The prime minister won.", [("The prime minister", "Japan")]),
        ("de", "Wir kauften ein Haus. Das Haus ist alt.", []),
        ("de", "Merkel sprach. Die Kanzlerin lächelte.", []),
        ("de", "Japan hat gewählt. Der Premierminister gewann.", [("Der Premierminister", "Japan")]),
    ],
)
def test_a_repeated_mention_is_not_bridging(language, text, links):
    found = Resolver("symbolic", language).resolve(text)
    assert [(link.anaphor.text, link.antecedent.text) for link in found] == links


def test_common_nouns_get_types():
    mentions = by_text(analysed("The teacher drove a truck to the village last week.", "en"))
    types = {text: mentions[text].type for text in ("The teacher", "a truck", "the village", "last week")}
    assert list(types.values()) == ["person", "object", "place", "time"]


@pytest.mark.parametrize("language", SAMPLES)
def test_given_layers_are_kept(language):
    document, lexicon = sample(language), Lexicon(language)
    assert analyse([document], lexicon) == with_syntax([document], lexicon)
    for coref in ("auto", "none"):
        found = analyse([document], lexicon, coref)[0].mentions
        assert [mention[:3] for mention in found] == [mention[:3] for mention in document.mentions]
        assert all(new.type == old.type for new, old in zip(found, document.mentions, strict=True) if old.type)
        assert (len({mention.entity for mention in found}) == len(found)) == (coref == "none")


@pytest.mark.parametrize("language", SAMPLES)
def test_auto_ignores_the_given_chains(language):
    document = sample(language)
    merged = replace(document, mentions=[mention._replace(entity=0) for mention in document.mentions])
    assert analyse([merged], Lexicon(language), "auto") == analyse([document], Lexicon(language), "auto")


@pytest.mark.parametrize("language", SAMPLES)
def test_mentions_are_found_in_plain_universal_dependencies(language):
    document = sample(language)
    found = analyse([replace(document, mentions=None, has_chains=False)], Lexicon(language))[0]
    assert analysis_scores([(Reading(document), found)])["mentions R"] > 80


def test_given_coreference_must_be_there():
    with pytest.raises(RulebridgeError, match="has no coreference"):
        analyse([Document("text", "A house.", "en")], Lexicon("en"), "given")


@st.composite
def parses(draw):
    """Any trees at all, with any labels."""
    words = Words()
    for sentence, length in enumerate(draw(st.lists(st.integers(1, 8), max_size=3))):
        order = [len(words) + word for word in draw(st.permutations(range(length)))]
        heads = {word: draw(st.sampled_from(order[:n] or [ROOT])) for n, word in enumerate(order)}
        for word in sorted(order):
            words.form.append(draw(st.sampled_from(["the", "house", "it", "her", ",", "Japan", "president"])))
            words.pos.append(draw(st.sampled_from(["NOUN", "PROPN", "PRON", "DET", "ADP", "VERB", "PUNCT", "_"])))
            words.relation.append(draw(st.sampled_from(["nsubj", "det", "conj", "appos", "nmod:poss", "flat", "_"])))
            words.head.append(heads[word])
            words.sentence.append(sentence)
    words.lemma, words.morph, words.name_type = words.form, [""] * len(words), [""] * len(words)
    return Document("text", "", words=words, has_syntax=True)


@given(st.lists(parses(), min_size=1, max_size=3), st.sampled_from([Lexicon("en"), Lexicon("de")]))
def test_any_parse_gives_sound_mentions_whatever_else_is_in_the_batch(documents, lexicon):
    for document, found in zip(documents, analyse(documents, lexicon), strict=True):
        spans, sentence = [(mention.start, -mention.end) for mention in found.mentions], document.words.sentence
        assert spans == sorted(set(spans))
        assert all(m.start <= m.head < m.end and sentence[m.start] == sentence[m.end - 1] for m in found.mentions)
        assert found == analyse([document], lexicon)[0]


def test_editing_a_word_list_does_not_shift_the_analysis(write):
    text = "Merkel spoke. The chancellor smiled. She left."
    before = analysed(text, "en")
    for name in ("pronouns", "restatements", "noun_classes", "determiners"):
        write(f"lexicons/en/{name}.yaml", "words: [nothing]")
    assert analysed(text, "en") == before


def test_coreference_scores():
    def document(*chains):
        words = Words(pos=["X"] * 9, start_char=list(range(9)), end_char=list(range(1, 10)))
        mentions = [Mention(word, word + 1, word, entity) for entity, chain in enumerate(chains) for word in chain]
        return Document("text", "abcdefghi", words=words, mentions=mentions)

    scores = analysis_scores([(Reading(document([0, 1, 2], [3, 4, 5, 6])), document([0, 1], [2, 3], [5, 6, 7, 8]))])
    expected = {"MUC R": 40.0, "MUC P": 40.0, "B3 R": 41.7, "B3 P": 50.0, "CEAF R": 65.0, "CEAF P": 43.3}
    assert {name: scores[name] for name in expected} == expected


def test_an_own_analyser_is_trained_used_and_not_overwritten(cli):
    shipped = cli("analyser", "score", SAMPLES["en"])
    assert cli("analyser", "train", SAMPLES["en"], "--terms", "MIT").status == 0
    assert "terms: MIT" in Path("lexicons/en/analyser/model.yaml").read_text()
    own = cli("analyser", "score", SAMPLES["en"])
    assert "CoNLL F1" in own.out and own.out != shipped.out
    again = cli("analyser", "train", SAMPLES["en"])
    assert again.status == 2 and "--force" in again.err


def test_a_rule_set_names_its_analyser(cli, run, write):
    assert cli("train", "analyser", SAMPLES["en"], "--folds", 3).status == 0
    Path("rules/en/models/analyser").rename("rules/en/models/tiny")
    assert "CoNLL F1" in Path("rules/en/models/tiny/model.yaml").read_text()
    rule = "{rule: any, antecedent: {where: not is_given}}"
    write("usual.yaml", f"precedence: [{rule}]")
    write("own.yaml", f"analyser: tiny\nprecedence: [{rule}]")
    text = write("text.txt", "Ada Lovelace, who met Babbage in London in 1833, wrote the notes that made her famous.")
    usual, own = (run(text, "--lang", "en", "--rules", name).links for name in ("usual.yaml", "own.yaml"))
    assert usual and own and usual != own


def test_an_analyser_that_was_trained_again_is_loaded_again(cli):
    assert cli("analyser", "train", SAMPLES["en"]).status == 0
    first = analyser_of(Lexicon("en"))
    assert analyser_of(Lexicon("en")) is first
    assert cli("analyser", "train", SAMPLES["en"], "--also", SAMPLES["de"], "--force").status == 0
    assert analyser_of(Lexicon("en")).card.digest != first.card.digest


def test_an_analyser_as_release_0_2_0_stored_it_still_opens(write):
    shipped = analysed("We bought a house. It is old.", "en")
    write("lexicons/en/analyser/weights.npz", (SHIPPED / "lexicons/en/analyser/weights.npz").read_bytes())
    write("lexicons/en/analyser/card.yaml", "format: 1\ndocuments: 172")
    assert analyser_of(Lexicon("en")).card.folder.is_relative_to(Path.cwd())
    assert analysed("We bought a house. It is old.", "en") == shipped


def test_a_language_without_an_analyser_gets_the_noun_phrases_of_the_parse(write):
    write("lexicons/xx/language.yaml", "spacy_model: none\nspacy_model_version: 1")
    text = conllu("[We] saw [the roof of [a town house]] in [the street] .")
    given = next(iter(read_file(write("text.conllu", text), "en"))).document
    (found,) = analyse([replace(given, language="xx", mentions=None, has_chains=False)], Lexicon("xx"))
    phrases = [found.phrase(mention.start, mention.end).text for mention in found.mentions]
    assert phrases == ["We", "the roof of a town house", "a town house", "the street"]
    assert len({mention.entity for mention in found.mentions}) == 4


def test_training_needs_chains(cli, write):
    result = cli("analyser", "train", write("plain.txt", "We bought a house."), "--lang", "en")
    assert result.status == 2 and "mentions and coreference" in result.err


@pytest.mark.parametrize("damage", ["compression", "one array", "no networks"])
def test_every_kind_of_damage_to_an_analyser_is_named(write, damage):
    shipped = SHIPPED / "lexicons/en/analyser/weights.npz"
    content = bytearray(shipped.read_bytes())
    content[content.index(b"PK\x01\x02", -5000) + 10] = 99  # the method, in the archive's directory
    path = write("lexicons/en/analyser/weights.npz", bytes(content))
    with np.load(shipped) as stored:
        if damage == "one array":
            with path.open("wb") as file:
                np.save(file, stored["format"])
        elif damage == "no networks":
            np.savez(path, format=stored["format"], lists=stored["lists"])
    with pytest.raises(RulebridgeError, match=r"weights\.npz: a damaged analyser"):
        analysed("A house.", "en")


def test_a_damaged_or_foreign_analyser_is_refused(write):
    path = write("lexicons/en/analyser/weights.npz", "no weights")
    with pytest.raises(RulebridgeError, match="damaged analyser"):
        analysed("A house.", "en")
    np.savez(path, format=99)
    with pytest.raises(RulebridgeError, match="another version"):
        analysed("A house.", "en")
