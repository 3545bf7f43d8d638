"""Models that run here, from an ONNX file or from bare weights."""

import json

import numpy as np
import pytest

from datamgr.models.embedder import DEFAULT_EMBEDDER, Embedder
from datamgr.models.model_files import folder_of
from datamgr.models.token_match import closest, packed
from engine.errors import UnavailableError

TEXTS = ["Bicycles are insured against theft.", "A claim must be made within thirty days of the loss, in writing."]


@pytest.fixture(scope="module")
def embedder():
    return Embedder(DEFAULT_EMBEDDER)


@pytest.fixture
def folder(tmp_path):
    for file in ("tokenizer.json", "onnx"):
        (tmp_path / file).symlink_to(folder_of(DEFAULT_EMBEDDER) / file)
    return tmp_path


def test_a_graph_built_from_weights_agrees_with_the_published_graph(embedder):
    built = Embedder("sentence-transformers/all-MiniLM-L6-v2")
    assert (built.embed(TEXTS) * embedder.embed(TEXTS)).sum(axis=1).min() > 0.97


def test_a_vector_does_not_depend_on_the_other_texts(embedder):
    assert np.array_equal(embedder.embed(TEXTS)[0], embedder.embed(TEXTS[:1])[0])


def test_a_model_is_given_the_prompts_that_it_declares(embedder, folder):
    (folder / "config_sentence_transformers.json").write_text(json.dumps({"prompts": {"query": "find: "}}))
    prompted = Embedder(str(folder))
    assert np.array_equal(prompted.embed(["theft"]), embedder.embed(["find: theft"]))
    assert np.array_equal(prompted.embed(["theft"], passages=True), embedder.embed(["theft"]))


def test_a_model_is_pooled_as_it_declares(folder):
    (folder / "1_Pooling").mkdir()
    (folder / "1_Pooling/config.json").write_text(json.dumps({"pooling_mode_cls_token": True}))
    [read] = Embedder(str(folder)).read(TEXTS[:1])
    assert np.allclose(read.vector, read.tokens[0] / np.linalg.norm(read.tokens[0]), atol=1e-6)


def test_damaged_weights_are_reported_with_advice(tmp_path):
    (tmp_path / "tokenizer.json").symlink_to(folder_of(DEFAULT_EMBEDDER) / "tokenizer.json")
    (tmp_path / "model.onnx").write_bytes(b"not a model")
    with pytest.raises(UnavailableError, match="set RULEBOUND_EMBEDDER"):
        Embedder(str(tmp_path))


def test_every_token_of_a_word_has_the_weight_of_the_word(embedder):
    question = "is paragliding insured"
    weights = embedder.token_weights(question, {"paragliding": 3})
    assert len(weights) == len(embedder.read([question])[0].tokens)
    assert list(weights[:5]) == [0, 0, 3, 3, 3]
    assert weights[-2] == 0


def test_packed_tokens_match_as_their_signs_do_at_any_width():
    chance = np.random.default_rng(0)
    question, *passages = (chance.normal(size=(tokens, 21)).astype(np.float32) for tokens in (4, 1, 9, 3))
    asked = question / np.linalg.norm(question, axis=1, keepdims=True)
    plain = np.array([(asked @ np.sign(passage).T).max(axis=1) for passage in passages]).T
    assert np.allclose(closest(question, list(map(packed, passages))), plain / np.sqrt(21 * 2 / np.pi), atol=1e-5)
