"""Mending a slip of spaCy's English tagger: it takes a short sentence such as "The roof leaks." for a noun phrase."""

from collections.abc import Container
from itertools import groupby

from rulebridge.document import ROOT, Words


def restore_verbs(words: Words, verbs: Container[str]) -> None:
    """In a sentence with a full stop and no verb, a plural noun that could be the verb of the noun before it is."""
    for _, group in groupby(range(len(words)), key=words.sentence.__getitem__):
        sentence = list(group)
        root = next((word for word in sentence if words.head[word] == ROOT), sentence[0])
        if _is_missed_verb(words, root, sentence) and words.lemma[root].lower() in verbs:
            subject = root - 1
            for word in range(sentence[0], subject):
                if words.head[word] == root:
                    words.head[word] = subject
            words.relation[subject] = "nsubj"
            words.pos[root], words.morph[root] = "VERB", "Number=Sing|Person=3|Tense=Pres|VerbForm=Fin"


def _is_missed_verb(words: Words, root: int, sentence: list[int]) -> bool:
    first, last = sentence[0], sentence[-1]
    return (
        first < root - 1
        and (words.pos[root], words.morph[root]) == ("NOUN", "Number=Plur")
        and (words.pos[root - 1], words.relation[root - 1], words.head[root - 1]) == ("NOUN", "compound", root)
        and words.relation[first] in ("det", "nmod:poss")
        and words.form[last] in (".", "!")
        and not any(words.pos[word] in ("VERB", "AUX") for word in sentence)
    )
