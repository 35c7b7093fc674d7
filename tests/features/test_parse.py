"""The features and relations that reach the parse, used in rules."""

from dataclasses import replace

import pytest
from parses import table
from toy import load

from rulebridge.engine import resolve
from rulebridge.features import Mentions, all_features

GAVE = (
    "Anna/PROPN/2/nsubj/Case=Nom gab/VERB/0/root dem/DET/4/det/Case=Dat Schüler/NOUN/2/iobj "
    "das/DET/6/det Buch/NOUN/2/obj/Case=Acc für/ADP/8/case ihn/PRON/2/obl ./PUNCT/2/punct"
)
ARM = "the/DET/{1}/det arm/NOUN/{0}/obj".format
SUBJECTS = {
    "own": ("Anna/PROPN/2/nsubj lifted/VERB/0/root " + ARM(2, 4), ["Anna"]),
    "subject control": ("Anna/PROPN/2/nsubj tried/VERB/0/root lifting/VERB/2/xcomp " + ARM(3, 5), ["Anna"]),
    "object control": ("Anna/PROPN/2/nsubj made/VERB/0/root Ben/PROPN/2/obj lift/VERB/2/xcomp " + ARM(4, 6), ["Ben"]),
    "promise": (
        "Anna/PROPN/2/nsubj promised=promise/VERB/0/root Ben/PROPN/2/iobj lift/VERB/2/xcomp " + ARM(4, 6),
        ["Anna"],
    ),
    "joined verbs": ("Anna/PROPN/2/nsubj met/VERB/0/root Ben/PROPN/2/obj lifted/VERB/2/conj " + ARM(4, 6), ["Anna"]),
    "joined clauses": ("Anna/PROPN/2/nsubj sat/VERB/0/root Ben/PROPN/4/nsubj lifted/VERB/2/conj " + ARM(4, 6), ["Ben"]),
    "joined subjects": ("Anna/PROPN/3/nsubj Ben/PROPN/1/conj lifted/VERB/0/root " + ARM(3, 5), ["Ben", "Anna"]),
    "relative": (
        "Anna/PROPN/2/nsubj met/VERB/0/root Ben/PROPN/2/obj who/PRON/5/nsubj/PronType=Rel lifted/VERB/3/acl:relcl "
        + ARM(5, 7),
        ["Ben"],
    ),
    "relative with a subject of its own": (
        "Anna/PROPN/2/nsubj saw/VERB/0/root days/NOUN/2/obj he/PRON/5/nsubj/PronType=Prs lifted/VERB/3/acl:relcl "
        + ARM(5, 7),
        ["he"],
    ),
    "participle": ("Anna/PROPN/2/nsubj met/VERB/0/root Ben/PROPN/2/obj lifting/VERB/3/acl " + ARM(4, 6), ["Ben"]),
    "control in a joined verb in a relative": (
        "Anna/PROPN/2/nsubj met/VERB/0/root Ben/PROPN/2/obj who/PRON/5/nsubj/PronType=Rel sat/VERB/3/acl:relcl "
        "tried/VERB/5/conj lifting/VERB/6/xcomp " + ARM(7, 9),
        ["Ben"],
    ),
    "imperative": ("Anna/PROPN/2/vocative lift/VERB/0/root " + ARM(2, 4), []),
}


@pytest.fixture
def found(write):
    """The mentions that meet a condition."""

    def mentions_with(condition, *sentences, lang="en"):
        mentions = table(*sentences, lang=lang)
        (trace,) = resolve(load(f"rule: r\nantecedent: none\nanaphor:\n  - {condition}", lang), mentions).traces
        return [phrase.text for phrase in mentions.phrases(trace.fired.nonzero()[0])]

    return mentions_with


@pytest.fixture
def candidates(write):
    """The candidates of the last mention that meet a condition, closest first."""

    def candidates_with(condition, *sentences, lang="en"):
        mentions = table(*sentences, lang=lang)
        links = resolve(load(f"rule: r\nantecedent:\n  where:\n    - {condition}", lang), mentions).links(9)
        last = mentions.phrase(mentions.index[mentions.is_mention][-1])
        return [candidate.text for link in links if link.anaphor == last for candidate in link.candidates]

    return candidates_with


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("case is dative", ["dem Schüler"]),
        ("case in [nominative, accusative]", ["Anna", "das Buch"]),
        ("dependency is obj", ["das Buch"]),
        ("pos is PROPN", ["Anna"]),
        ("tag in [nn]", ["dem Schüler", "das Buch"]),
        ("next_word: [pos is ADP]", ["das Buch"]),
        ("next_word: [next_word: [is_pronoun]]", ["das Buch"]),
        ("next_word: [pos is PUNCT]", ["ihn"]),
        ("previous_word: [text is gab]", ["dem Schüler"]),
        ("none of: [previous_word: [has pos]]", ["Anna"]),
        ("child: [dependency is case, head is für]", ["ihn"]),
        ("parent: [head is gab, child: [case is dative, determiner is definite, not head is anaphor.head]]", None),
        ("subject: [is_name]", ["dem Schüler", "das Buch", "ihn"]),
    ],
)
def test_a_condition_on_the_parse(found, condition, expected):
    assert found(condition, GAVE, lang="de") == (expected or ["Anna", "das Buch", "ihn"])


def test_neighbours_stay_in_their_sentence(found):
    assert found("previous_word: [has pos]", "Go/VERB/0/root home/NOUN/1/obl", "Anna/PROPN/0/root") == ["home"]
    assert found("next_word: [has pos]", "Go/VERB/0/root home/NOUN/1/obl", "Anna/PROPN/0/root") == []


@pytest.mark.parametrize("construction", SUBJECTS)
def test_the_understood_subject(candidates, construction):
    sentence, expected = SUBJECTS[construction]
    assert candidates("is_subject_of_verb", sentence) == expected


def test_the_dependency_path(candidates):
    sentence = SUBJECTS["object control"][0]
    assert candidates("dependency_path is <obj <xcomp >nsubj", sentence) == ["Anna"]
    assert candidates("dependency_path matches >obj$", sentence) == ["Ben"]
    assert candidates("path_length is 3", "Carl/PROPN/0/root", sentence) == ["Ben", "Anna"]
    assert candidates("not has dependency_path", "Carl/PROPN/0/root", sentence) == ["Carl"]
    assert candidates("dependency_path is <obj <acl", SUBJECTS["participle"][0]) == ["Ben"]


def test_negation(found):
    sentences = (
        "Anna/PROPN/3/nsubj never/ADV/3/advmod lifted/VERB/0/root " + ARM(3, 5),
        "Nobody/PRON/2/nsubj saw/VERB/0/root no/DET/4/det roof/NOUN/2/obj",
        "No/INTJ/3/discourse Ben/PROPN/3/nsubj left/VERB/0/root",
    )
    assert found("negation is clause", *sentences) == ["Anna", "the arm"]
    assert found("negation is phrase", *sentences) == ["Nobody", "no roof"]
    assert found("not is_negated", *sentences) == ["Ben"]


def test_paragraphs_and_speakers(found, candidates):
    talk = (
        *("# newpar", "# speaker = Anna Berg", "One/NOUN/0/root", "# speaker = Ben", "Two/NOUN/0/root"),
        *("# newpar", "# speaker = Ben", "Three/NOUN/0/root", "# speaker = Anna Berg", "Four/NOUN/0/root"),
    )
    assert found("paragraph is 2", *talk) == ["Three", "Four"]
    assert found("sentences_into_paragraph is 0", *talk) == ["One", "Three"]
    assert found("speaker is Anna Berg", *talk) == ["One", "Four"]
    assert candidates("same_speaker", *talk) == ["One"]
    assert candidates("paragraph_distance is 0", *talk) == ["Three"]


def test_a_compound_names_the_candidate(candidates):
    nouns = ("Landtagswahl", "Schule", "Wal")
    earlier = [f"{noun}/NOUN/0/root" for noun in nouns]
    assert candidates("named_in_compound", *earlier, "Wahlergebnis/NOUN/0/root", lang="de") == ["Landtagswahl"]
    assert candidates("named_in_compound", *earlier, "Schulhof/NOUN/0/root", lang="de") == ["Schule"]
    assert candidates("named_in_compound", *earlier, "Schulung/NOUN/0/root", lang="de") == []


def test_a_mention_around_the_anaphor(write):
    mentions = table(SUBJECTS["relative"][0])
    (document,) = mentions.documents
    spans = [mention._replace(end=7) if mention.head == 2 else mention for mention in document.mentions]
    mentions = Mentions([replace(document, mentions=spans)], mentions.lexicon)

    def antecedents(lines):
        (link,) = resolve(load(f"rule: r\nanaphor: head is arm\nantecedent: {{{lines}}}"), mentions).links(9)
        return [candidate.text for candidate in link.candidates]

    assert antecedents("prefer: closest") == ["who", "Anna"]
    assert antecedents("prefer: closest, candidates: [mentions, enclosing]") == [
        "who",
        "Ben who lifted the arm",
        "Anna",
    ]
    assert antecedents("where: is_subject_of_verb") == ["Ben who lifted the arm"]


def test_without_a_list_determiners_go_by_morphology(write):
    write("lexicons/nl/language.yaml", "spacy_model: nl_core_news_md")
    mentions = table(
        "Het/DET/2/det/Definite=Def dak/NOUN/0/root een/DET/4/det/Definite=Ind huis/NOUN/2/nmod", lang="nl"
    )
    assert list(all_features()["determiner"](mentions)[mentions.is_mention])[-1] == "indefinite"
    assert all_features()["determiner"](mentions).at(mentions.row_of_word[1]) == "definite"
