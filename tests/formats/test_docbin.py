import pytest
import spacy
from spacy.tokens import Doc, DocBin

from rulebridge import RulebridgeError
from rulebridge.core.language import find_language
from rulebridge.syntax.spacy_models import load_model

TEXT = "Wir kauften  ein Haus.\nDas Dach ist undicht."


@pytest.mark.parametrize("is_parsed", [True, False])
def test_parsed_and_merely_tokenised_documents(write, run, is_parsed):
    doc = (load_model(find_language("de")) if is_parsed else spacy.blank("de"))(TEXT)
    result = run(write("docs.spacy", DocBin(docs=[doc, doc]).to_bytes()), "--rules", "building-part")
    assert [(link["doc"], link["anaphor"]["start_char"]) for link in result.links] == [("docs-1", 23), ("docs-2", 23)]
    assert ("syntax" in result.summary["setting"]["given"]) == is_parsed


def test_universal_dependencies_are_left_as_they_are(write, seen):
    words, relations = ["roof", "of", "houses"], ["root", "case", "nmod"]
    syntax = {"heads": [0, 2, 0], "deps": relations, "pos": ["NOUN", "ADP", "NOUN"], "lemmas": words}
    found = seen(write("a.spacy", DocBin(docs=[Doc(spacy.blank("en").vocab, words, **syntax)]).to_bytes()))
    assert found.document.words.relation == relations


def test_a_damaged_file_is_refused(write, seen):
    with pytest.raises(RulebridgeError, match="not a spaCy DocBin"):
        seen(write("a.spacy", DocBin(docs=[spacy.blank("de")(TEXT)]).to_bytes()[:-9]))
