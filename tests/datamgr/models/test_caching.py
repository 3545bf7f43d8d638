import numpy as np
import pytest

from datamgr.models import deberta_graph
from datamgr.models.caching import ArrayCache
from datamgr.models.deberta import Deberta
from datamgr.models.entailment import DEFAULT_ENTAILMENT, EntailmentLoader
from datamgr.models.model_files import SAFETENSORS, pinned_folder

TOKENS = [1, 500, 600, 2, 700, 2]


def test_an_array_comes_back_for_its_own_inputs_unless_its_file_is_damaged(tmp_path):
    cache = ArrayCache(tmp_path)
    cache.put(b"one", np.arange(3))
    assert (list(cache.get(b"one")), cache.get(b"other")) == ([0, 1, 2], None)
    (file,) = tmp_path.iterdir()
    file.write_bytes(file.read_bytes()[:-1])
    assert cache.get(b"one") is None


def test_a_cache_that_cannot_be_written_stays_empty(tmp_path):
    (tmp_path / "file").touch()
    cache = ArrayCache(tmp_path / "file/folder")
    cache.put(b"one", np.arange(3))
    assert cache.get(b"one") is None


def test_a_damaged_graph_is_built_again_and_a_cached_one_gives_the_same_result(tmp_path, monkeypatch):
    assert EntailmentLoader(None).get()
    folder, file = pinned_folder(DEFAULT_ENTAILMENT, [SAFETENSORS], fetch=False), tmp_path / "graph.onnx"
    file.write_bytes(b"damaged")
    monkeypatch.setattr("datamgr.models.deberta._cached_graph", lambda _: file)
    built = Deberta(folder).probabilities(TOKENS)
    monkeypatch.setattr(deberta_graph, "graph_of", lambda *_: pytest.fail("The graph was built twice."))
    assert list(Deberta(folder).probabilities(TOKENS)) == list(built)
    file.unlink()  # It is large.
