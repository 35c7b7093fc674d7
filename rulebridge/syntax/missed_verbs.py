"""Restoring a verb that spaCy's English tagger took for a plural noun, as in "The kettle whistles."

This is rare in running text, but it befalls a third of short sentences of that shape, and those are what people type
to try a rule. A noun becomes a verb only where the grammar leaves no other reading.
"""

from collections.abc import Container
from itertools import groupby

from rulebridge.core.document import ROOT, Words


def restore_verbs(words: Words, verbs: Container[str]) -> None:
    """Change the words in place. `verbs` are the lemmas that can be verbs."""
    for _, group in groupby(range(len(words)), key=words.sentence.__getitem__):
        sentence = list(group)
        if words.relation[sentence[0]] not in ("det", "nmod:poss"):
            continue
        root = next((word for word in sentence if words.head[word] == ROOT), sentence[0])
        noun = root if (lacks_verb := _lacks_verb(words, sentence)) else words.head[sentence[0]]
        if not (noun > sentence[0] + 1 and _may_be_verb(words, noun) and words.lemma[noun].lower() in verbs):
            continue
        if lacks_verb:
            _make_verb(words, noun, sentence)
        elif words.head[noun] == root and _ends_first_clause(words, noun, sentence):
            _make_verb(words, noun, sentence)
            _join_clauses(words, noun, root)


def _may_be_verb(words: Words, noun: int) -> bool:
    is_compound = (words.pos[noun - 1], words.relation[noun - 1], words.head[noun - 1]) == ("NOUN", "compound", noun)
    return is_compound and (words.pos[noun], words.morph[noun]) == ("NOUN", "Number=Plur")


def _lacks_verb(words: Words, sentence: list[int]) -> bool:
    return words.form[sentence[-1]] in (".", "!") and not any(words.pos[word] in ("VERB", "AUX") for word in sentence)


def _ends_first_clause(words: Words, noun: int, sentence: list[int]) -> bool:
    """In "The door sticks and the lock is rusty", the singular shows that the two nouns are not one subject."""
    rest = [word for word in sentence if word > noun and words.form[word] != ","]
    if not words.relation[noun].startswith("nsubj") or [words.pos[word] for word in rest[:2]] != ["CCONJ", "DET"]:
        return False
    finite = next((words.morph[word] for word in rest if "VerbForm=Fin" in words.morph[word]), "")
    return "Tense=Pres" in finite and "Number=Sing" in finite


def _make_verb(words: Words, verb: int, sentence: list[int]) -> None:
    subject = verb - 1
    for word in range(sentence[0], subject):
        if words.head[word] == verb:
            words.head[word] = subject
    words.relation[subject] = "nsubj"
    words.pos[verb], words.tag[verb] = "VERB", "VBZ"
    words.morph[verb] = "Number=Sing|Person=3|Tense=Pres|VerbForm=Fin"


def _join_clauses(words: Words, first: int, second: int) -> None:
    """What the parser had joined to the first verb, as to a noun, is the second one's subject."""
    for word in range(first + 1, second):
        if words.head[word] == first:
            words.head[word] = second
            if words.relation[word] == "conj":
                words.relation[word] = words.relation[first]
    words.head[first], words.relation[first] = ROOT, "root"
    words.head[second], words.relation[second] = first, "conj"
