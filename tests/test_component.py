import pickle
import subprocess
import sys
from operator import length_hint

import pytest
import spacy
from spacy.tokens import Doc, DocBin, Span

from rulebridge import RulebridgeError
from rulebridge.core.language import find_language
from rulebridge.syntax.spacy_models import load_model

TEXT = "Wir kauften  ein Haus.\n\nDas Dach ist undicht."
CLOSEST = "rule: any\nanaphor: [head is Dach]\nantecedent: {prefer: [closest]}\nrelation: part"


@pytest.fixture
def nlp(write):
    nlp = spacy.blank("de")
    nlp.add_pipe("rulebridge", config={"rules": str(write("any.yaml", CLOSEST)), "oracle": 5})
    return nlp


def pairs(doc):
    return [(link.anaphor.text, link.antecedent.text) for link in doc._.bridging_links]


def test_spacy_finds_the_component_without_an_import():
    script = "import spacy; print(spacy.blank('en').add_pipe('rulebridge', config={'rules': 'building-part'}).rules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "building-part\n"


def test_links_and_a_span_group(nlp):
    doc = nlp(TEXT)
    [link] = doc._.bridging_links
    assert (link.anaphor.start, link.anaphor.end, link.rule, link.relation) == (7, 9, "any", "part")
    assert [(span.text, span.label_) for span in doc.spans["bridging"]] == [
        ("Das Dach", "ANAPHOR"),
        ("ein Haus", "ANTECEDENT"),
    ]
    assert ">Das Dach</mark>" in doc._.bridging_links._repr_html_()
    assert [pairs(doc) for doc in nlp.pipe(["", " \n", TEXT])] == [[], [], [("Das Dach", "ein Haus")]]


def test_the_pipelines_own_parse_is_used(nlp):
    doc = load_model(find_language("de"))(TEXT)
    assert pairs(nlp(doc.copy())) == [("Das Dach", "ein Haus")]
    doc[8].lemma_ = "Keller"
    assert pairs(nlp(doc)) == []


def test_given_mentions_are_used(nlp):
    doc = nlp.make_doc(TEXT)
    doc.spans["mentions"] = [Span(doc, 0, 1), Span(doc, 8, 9)]
    assert pairs(nlp(doc)) == [("Dach", "Wir")]


@pytest.mark.parametrize("as_offsets", [False, True])
def test_given_chains_are_used_and_filled_up_with_other_mentions(nlp, as_offsets, request):
    doc = nlp.make_doc(TEXT)
    chain = [doc[3:5], doc[7:9]]  # the anaphor's own chain is no candidate
    if as_offsets:
        Doc.set_extension("coref_clusters", default=None)
        request.addfinalizer(lambda: Doc.remove_extension("coref_clusters"))
        doc._.coref_clusters = [[(span.start_char, span.end_char) for span in chain]]
    else:
        doc.spans["coref_clusters_1"] = chain
    assert pairs(nlp(doc)) == [("Das Dach", "Wir")]


@pytest.mark.filterwarnings("ignore:.*fork")
def test_two_processes(nlp):
    texts = [TEXT, "Es regnet.", f"Gut. {TEXT}"]
    alone = [pairs(nlp(text)) for text in texts]
    assert [pairs(doc) for doc in nlp.pipe(texts, n_process=2, batch_size=1)] == alone and any(alone)


@pytest.mark.parametrize(("batch_size", "read"), [(1, 1), (2, 4)])
def test_a_stream_is_read_one_batch_ahead_unless_it_comes_text_by_text(nlp, monkeypatch, batch_size, read):
    monkeypatch.setenv("OMP_NUM_THREADS", "2")
    texts = [TEXT, "Es regnet.", f"Gut. {TEXT}"] * 3
    stream = iter(texts)
    docs = nlp.pipe(stream, batch_size=batch_size)
    first = next(docs)
    assert len(texts) - length_hint(stream) <= read
    assert [pairs(doc) for doc in (first, *docs)] == [pairs(nlp(text)) for text in texts]


def test_a_pipeline_and_its_results_can_be_saved(nlp):
    nlp.to_disk("saved")
    assert pairs(spacy.load("saved")(TEXT)) == pairs(nlp.from_disk("saved")(TEXT)) == [("Das Dach", "ein Haus")]
    component = pickle.loads(pickle.dumps(nlp.get_pipe("rulebridge")))  # as spaCy does where processes are spawned
    stored = DocBin(docs=[component(nlp.make_doc(TEXT))], store_user_data=True).to_bytes()
    [doc] = DocBin().from_bytes(stored).get_docs(nlp.vocab)
    assert pairs(doc) == [("Das Dach", "ein Haus")]


def test_faults_are_reported_when_the_component_is_added():
    with pytest.raises(RulebridgeError, match="did you mean 'default'"):
        spacy.blank("en").add_pipe("rulebridge", config={"rules": "defualt"})
    with pytest.raises(RulebridgeError, match="unknown language 'sv'"):
        spacy.blank("sv").add_pipe("rulebridge")


def test_a_verb_that_spacy_takes_for_a_noun_is_restored():
    english = load_model(find_language("en"))
    component = english.create_pipe("rulebridge")
    assert pairs(component(english("We bought a house. The roof leaks."))) == [("The roof", "a house")]


def merge(doc, *ranges):
    with doc.retokenize() as retokenizer:
        for start, end in ranges:
            retokenizer.merge(doc[start:end])
    return doc


@pytest.mark.parametrize("has_mentions", [False, True])
def test_tokens_merged_before_the_component(nlp, has_mentions):
    doc = merge(load_model(find_language("de"))(TEXT), (3, 5), (7, 9))
    if has_mentions:
        doc.spans["mentions"] = [doc[3:4], doc[6:7]]
    assert pairs(nlp(doc)) == [("Das Dach", "ein Haus")]


def test_tokens_merged_after_the_component(nlp):
    doc = merge(nlp(TEXT), (0, 2), (3, 5), (7, 9))
    [stored] = DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes()).get_docs(nlp.vocab)
    for each in (doc, doc.copy(), stored, Doc(nlp.vocab).from_bytes(doc.to_bytes())):
        assert [span.text for span in each.spans["bridging"]] == ["Das Dach", "ein Haus"]
        assert (each.spans["bridging"][-1].start, each.spans["bridging"][-1].label_) == (2, "ANTECEDENT")
        assert pairs(each) == [("Das Dach", "ein Haus")]


def test_a_gender_inclusive_word_that_the_pipeline_split(write):
    german = load_model(find_language("de"))
    rule = write("any.yaml", CLOSEST.replace("Dach", "Lehrerin"))
    component = german.create_pipe("rulebridge", config={"rules": str(rule)})
    assert pairs(component(german("Die Schule ist zu. Die Lehrer:innen streiken."))) == [
        ("Die Lehrer:innen", "Die Schule")
    ]
