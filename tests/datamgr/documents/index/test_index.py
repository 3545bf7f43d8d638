"""The vectors follow the text, whatever happens to the embedder or to Chroma."""

import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest
from sqlmodel import Session, select

from datamgr.documents.index.tables import DocumentRow, TokenRow
from datamgr.models.embedder import DEFAULT_EMBEDDER
from datamgr.models.model_files import folder_of
from datamgr.store import open_store
from engine.errors import UnavailableError
from tests.shared_data import ROOT

TERMS = "## 1 Cover\n\nBicycles are insured against theft."
# It shares no word with the clause, so only a vector finds it.
BY_MEANING = "someone stole my bike"


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def chroma_url(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [Path(sys.executable).with_name("chroma"), "run", "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen([*command, "--path", tmp_path / "server"], stdout=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                try:
                    httpx.get(f"http://127.0.0.1:{port}/api/v2/heartbeat", trust_env=False)
                    break
                except httpx.TransportError:
                    time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def test_without_an_embedder_words_are_found_and_vectors_come_later(open_library, root, write, tmp_path):
    folder = tmp_path / "model"
    library = open_library(embedder=str(folder))
    report = library.ingest([write("terms.md", TERMS)], root=root)
    assert report.documents[0].status == "added"
    assert "set RULEBOUND_EMBEDDER to a folder" in report.warnings[0]
    assert library.search("Is theft of bicycles insured?")[0].section == "1"
    assert library.search(BY_MEANING) == []

    (folder / "onnx").mkdir(parents=True)
    for file in ("tokenizer.json", "onnx/model_quantized.onnx"):
        (folder / file).symlink_to(folder_of(DEFAULT_EMBEDDER) / file)
    assert library.ingest([root], root=root).warnings == ()
    assert library.search(BY_MEANING)[0].section == "1"


def test_the_hub_is_needed_only_until_the_model_is_cached(stocked, closed_port, tmp_path):
    def load(**settings):
        script = f"from datamgr.models.embedder import Embedder; Embedder({DEFAULT_EMBEDDER!r})"
        environment = {
            **os.environ,
            "HF_ENDPOINT": f"http://127.0.0.1:{closed_port}",
            "NO_PROXY": "127.0.0.1",
        }
        command = [sys.executable, "-c", script]
        return subprocess.run(command, cwd=ROOT, env=environment | settings, capture_output=True, text=True)

    assert load().returncode == 0
    refused = load(HF_HUB_CACHE=str(tmp_path)).stderr
    assert "set RULEBOUND_EMBEDDER" in refused
    assert "Retrying" not in refused


def test_a_change_of_embedder_indexes_again(open_library, root, write, tmp_path):
    first = open_library()
    first.ingest([write("terms.md", TERMS)], root=root)
    first.close()
    snapshot = folder_of(DEFAULT_EMBEDDER)
    second = open_library(embedder=str(snapshot))
    assert second.search(BY_MEANING) == []
    assert second.ingest([], root=root).warnings == ()
    assert second.search(BY_MEANING)


@pytest.mark.embedded
def test_a_deleted_index_is_built_again(library, root, write, tmp_path):
    library.ingest([write("terms.md", TERMS)], root=root)
    library.close()
    shutil.rmtree(tmp_path / "state" / "chroma")
    library.ingest([root], root=root)
    assert library.search(BY_MEANING)


def test_a_replaced_document_leaves_no_token_vectors(library, database, root, write):
    library.ingest([write("terms.md", TERMS)], root=root)
    library.ingest([write("terms.md", TERMS.replace("Bicycles", "Prams"))], root=root)
    with Session(database) as session:
        assert session.exec(select(TokenRow.document_id)).all() == session.exec(select(DocumentRow.id)).all()


@pytest.mark.embedded
def test_embedded_chroma_has_one_owner_at_a_time(open_library, root, write, caplog):
    owner, second = open_library(), open_library()
    owner.ingest([write("terms.md", TERMS)], root=root)
    assert [hit.similarity for hit in second.search("bicycles")] == [None]
    assert "another Rulebound process" in caplog.text
    with pytest.raises(UnavailableError, match="another Rulebound process"):
        second.ingest([root], root=root)
    assert second.clause("terms#1")
    owner.close()
    assert second.search(BY_MEANING)


def test_a_chroma_server_is_shared(open_library, chroma_url, root, write):
    writer, reader = open_library(chroma_url=chroma_url), open_library(chroma_url=chroma_url)
    assert writer.ingest([write("terms.md", TERMS)], root=root).warnings == ()
    assert reader.search(BY_MEANING)[0].section == "1"


def test_a_chroma_server_that_is_down_is_named_and_words_still_find(open_library, closed_port, root, write):
    library = open_library(chroma_url=f"http://127.0.0.1:{closed_port}")
    (warning,) = library.ingest([write("terms.md", "# Terms\n\nBicycles are insured.")], root=root).warnings
    assert "RULEBOUND_CHROMA_URL" in warning and library.search("bicycles")


def test_no_message_shows_the_password_of_the_chroma_server(tmp_path, closed_port):
    with open_store(tmp_path, {"RULEBOUND_CHROMA_URL": f"http://ana:secret@127.0.0.1:{closed_port}"}) as store:
        (warning,) = store.library.catch_up()
    assert ("RULEBOUND_CHROMA_URL" in warning, "secret" in warning) == (True, False)
