"""Finding mentions in a parse: noun phrases, pronouns, names and coordinations."""

from collections import defaultdict
from collections.abc import Iterator

from rulebridge.document import ROOT, Mention, Span, Words

# Dependents that belong to a noun's phrase; its subject, copula or preposition does not.
INSIDE = {"det", "amod", "nummod", "compound", "flat", "fixed", "nmod", "acl", "goeswith"}
PART_OF_A_PHRASE = {"flat", "fixed", "expl", "goeswith", "nummod", "amod", "reparandum", "advmod"}


def find_mentions(words: Words) -> list[Mention]:
    tree = _Tree(words)
    spans = {span: word for word in range(len(words)) if _heads_a_mention(words, word) for span in tree.phrases(word)}
    ordered = sorted(spans, key=lambda span: (span[0], -span[1]))
    return [Mention(*span, spans[span], entity) for entity, span in enumerate(ordered)]


def _heads_a_mention(words: Words, word: int) -> bool:
    pos, morph, relation = words.pos[word], words.morph[word], words.relation[word].partition(":")[0]
    if "Poss=Yes" in morph and "PronType=Prs" in morph:
        return True
    if relation in PART_OF_A_PHRASE or relation == "det" or "Rel" in morph or "PronType=Int" in morph:
        return False
    if relation == "compound":
        return pos == "PROPN" and words.pos[words.head[word]] == "NOUN"
    is_argument = relation in ("nsubj", "obj")  # "the poor", "some"
    return pos in ("NOUN", "PROPN", "PRON", "NUM") or (is_argument and pos in ("ADJ", "DET"))


class _Tree:
    def __init__(self, words: Words) -> None:
        self.words = words
        self.children: dict[int, list[int]] = defaultdict(list)
        for word, head in enumerate(words.head):
            self.children[head].append(word)
        top_down = list(self.children[ROOT])
        for word in top_down:
            top_down += self.children[word]
        self.first, self.last = list(range(len(words))), list(range(len(words)))
        for word in reversed(top_down):
            if (head := words.head[word]) != ROOT and words.pos[word] != "PUNCT":
                self.first[head] = min(self.first[head], self.first[word])
                self.last[head] = max(self.last[head], self.last[word])

    def phrases(self, head: int) -> Iterator[Span]:
        """A word's own phrase and, if it has conjuncts of its kind, the coordination."""
        words, children = self.words, self.children[head]
        inside = [child for child in children if self.belongs(child, head)]
        start = min([head, *(self.first[child] for child in inside)])
        end = max([head, *(self.last[child] for child in inside)]) + 1
        yield start, end
        conjuncts = [c for c in children if words.relation[c] == "conj" and _heads_a_mention(words, c) and c > head]
        if conjuncts:
            yield start, self.last[conjuncts[-1]] + 1

    def belongs(self, child: int, head: int) -> bool:
        relation = self.words.relation[child].partition(":")[0]
        is_adjacent = self.first[child] == head + 1  # "the poet Heine", "Anna 's"
        return relation in INSIDE or (relation in ("appos", "case") and is_adjacent and self.words.pos[child] != "ADP")
