"""Word vectors: co-occurrence counts, weighted by PPMI and reduced by SVD, as in Pagel 2018."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from scipy.sparse import coo_array, csr_array
from scipy.sparse.linalg import svds

from rulebridge.lexicon.counts import Array
from rulebridge.training.counts.patterns import Patterns

WORDS, CONTEXTS, DIMENSIONS = 30_000, 10_000, 128
WINDOW = 10  # words to each side


def ppmi(counts: csr_array) -> csr_array:
    """Positive pointwise mutual information.

    >>> ppmi(csr_array([[3.0, 1.0], [1.0, 3.0]])).toarray().round(3).tolist()
    [[0.585, 0.0], [0.0, 0.585]]
    """
    cells = counts.tocoo()
    expected = counts.sum(axis=1)[cells.row] * counts.sum(axis=0)[cells.col] / counts.sum()
    weighted = csr_array((np.maximum(np.log2(cells.data / expected), 0), (cells.row, cells.col)), counts.shape)
    weighted.eliminate_zeros()
    return weighted


def word_vectors(
    nouns: list[str], content: Counter[str], shards: Iterable[Patterns], classes: dict[str, list[str]]
) -> Array:
    """A row of small integers for each of the most frequent nouns. A class gets the mean of its members."""
    rows = {noun: row for row, noun in enumerate(nouns[:WORDS])}
    columns = {word: n for n, word in enumerate(sorted(content, key=lambda word: (-content[word], word))[:CONTEXTS])}
    counts = csr_array((len(rows), len(columns)), dtype=np.float32)
    for shard in shards:
        target = shard.running_text.apply(lambda word: rows.get(word, -1), int)
        context = shard.running_text.apply(lambda word: columns.get(word, -1), int)
        shifted = [(target[step:], context[:-step]) for step in range(1, WINDOW + 1)]
        shifted += [(target[:-step], context[step:]) for step in range(1, WINDOW + 1)]
        row, column = (np.concatenate(side) for side in zip(*shifted, strict=True))
        seen = (row >= 0) & (column >= 0)
        counts += coo_array((np.ones(seen.sum(), np.float32), (row[seen], column[seen])), counts.shape).tocsr()
    weighted = ppmi(counts)
    if not weighted.nnz or min(counts.shape) < 2:
        return np.zeros((len(rows), 1), np.int8)
    left, values, _ = svds(weighted, min(DIMENSIONS, min(counts.shape) - 1), random_state=0)
    vectors = (left * np.sqrt(values))[:, np.argsort(-values)] * (counts.sum(axis=1) > 0)[:, None]
    for name in classes.keys() & rows.keys():
        vectors[rows[name]] = vectors[[rows[word] for word in classes[name] if word in rows]].sum(axis=0)
    largest = np.abs(vectors).max(axis=1, keepdims=True)
    return np.asarray(np.round(127 * vectors / np.where(largest > 0, largest, 1)), np.int8)
