"""Matches a question with a passage token by token, which one vector for each is too coarse to do.

"Headstone" then finds "grave markers" in a clause that is mostly about something else. A passage keeps only
the sign of each number in its tokens' vectors: a thirty-second of the size, and it ranks as well.
"""

import math
from collections.abc import Sequence

import numpy as np

from datamgr.models.transformer import Vectors

# The cosine of a vector with its own signs, when its numbers are spread normally.
_KEPT_BY_SIGNS = math.sqrt(2 / math.pi)
# A token's weight is its word's inverse document frequency (IDF) plus this, since even "not" and "when" say something.
_LEAST_WEIGHT = 1.5
# A longer passage has more tokens to match by chance.
_LENGTH_EFFECT = 0.025
_USUAL_TOKENS = 100
# OpenBLAS shares a larger product among threads, and on a busy machine they wait ten times as long as they work.
_ONE_THREAD = 2**18


def packed(tokens: Vectors) -> bytes:
    """Packs token vectors into one bit for each number: its sign."""
    return np.packbits(tokens > 0, axis=1).tobytes()


def closest(question: Vectors, passages: Sequence[bytes]) -> Vectors:
    """For each token of the question (a row), its cosine with the closest token of each passage (a column)."""
    size, width = question.shape[1], _width(question)
    asked = question / (np.linalg.norm(question, axis=1, keepdims=True) * math.sqrt(size) * _KEPT_BY_SIGNS)
    tokens = np.frombuffer(b"".join(passages), np.uint8).reshape(-1, width)
    rows = max(_ONE_THREAD // asked.size, 1)
    products = np.empty((len(tokens), len(asked)), np.float32)
    columns = np.ascontiguousarray(asked.T, np.float32)
    for start in range(0, len(tokens), rows):
        bits = np.unpackbits(tokens[start : start + rows], axis=1, count=size)
        np.matmul(bits.astype(np.float32), columns, out=products[start : start + rows])
    starts = np.cumsum([0, *(len(passage) // width for passage in passages[:-1])])
    sums = np.maximum.reduceat(products, starts).T
    # A sign is twice its bit less one, which is cheaper to apply after the product.
    cosines: Vectors = 2 * sums - asked.sum(axis=1, keepdims=True)
    return cosines


def matches(question: Vectors, token_idf: Vectors, passages: Sequence[bytes]) -> list[float]:
    """Scores how well each passage meets all of the question's tokens.

    `token_idf` holds the inverse document frequency of each token's word, so that rare words count for more.
    """
    if not passages:
        return []
    weights = token_idf + _LEAST_WEIGHT
    lengths = np.array([len(passage) for passage in passages]) / _width(question)
    met = weights @ closest(question, passages) / weights.sum() - _LENGTH_EFFECT * np.log(lengths / _USUAL_TOKENS)
    return list(map(float, met))


def _width(tokens: Vectors) -> int:
    """The bytes of one packed token."""
    return (int(tokens.shape[1]) + 7) // 8
