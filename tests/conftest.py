"""Keeps every test away from the developer's own settings, and so from any paid model."""

import gc
import os
from functools import cache, lru_cache

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# As the command line sets them.
gc.set_threshold(20_000)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.fixture(scope="session", autouse=True)
def no_outside_settings(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("RULEBOUND_", "OPENAI_", "AZURE_OPENAI_", "LANGSMITH_", "LANGCHAIN_")):
                patch.delenv(name)
        # One cache serves all workspaces and workers, since each would take seconds to fill its own.
        own = tmp_path_factory.getbasetemp()
        patch.setenv("RULEBOUND_PHRASES", str((own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "phrases"))
        yield


@pytest.fixture(scope="session", autouse=True)
def one_default_model():
    """The default embedder is loaded once, and reads a text once, however many workspaces hold it."""
    from datamgr.models import embedder

    load = embedder.LocalEncoder

    @cache
    def default():
        encoder = load(embedder.DEFAULT_EMBEDDER)
        encoder._model._output = lru_cache(4000)(encoder._model._output)
        return encoder

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(embedder, "LocalEncoder", lambda n: default() if n == embedder.DEFAULT_EMBEDDER else load(n))
        yield


@pytest.fixture(scope="session", autouse=True)
def unhurried_reading():
    """How far a message is read must not depend on how busy the machine is."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("agents.chat.understanding.candidates.SECONDS_TO_READ", 60)
        yield


def pytest_addoption(parser):
    parser.addoption("--servers", action="store_true", help="Store in PostgreSQL and a Chroma server, started here.")


def pytest_runtest_setup(item):
    if item.config.getoption("servers") and item.get_closest_marker("embedded"):
        pytest.skip("It is about the embedded defaults.")


@pytest.fixture(scope="session")
def postgres():
    from benchmarks.servers import Postgres, postgres_programs

    if not postgres_programs():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL's initdb is not installed.")
    with Postgres(durable=False) as server:
        yield server


@pytest.fixture(scope="session")
def chroma():
    from benchmarks.servers import Chroma

    with Chroma() as server:
        yield server


@pytest.fixture(scope="session", autouse=True)
def on_servers(request, tmp_path_factory):
    """Under --servers, each store in a test's folder gets a database and a collection of its own there."""
    if not request.config.getoption("servers"):
        yield
        return
    from datamgr.documents.index.access import IndexAccess
    from datamgr.sql import database

    postgres = request.getfixturevalue("postgres")
    database_for = cache(lambda _: postgres.new_database())
    chroma_url, ours = request.getfixturevalue("chroma").url, str(tmp_path_factory.getbasetemp())
    engine, access = database._engine, IndexAccess.__init__

    def on_server(self, state, url, embedder):
        is_ours = ours in str(state) and not url
        access(self, state, chroma_url if is_ours else url, f"{embedder} {state}" if is_ours else embedder)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(database, "_engine", lambda url: engine(database_for(url) if ours in url else url))
        patch.setattr(IndexAccess, "__init__", on_server)
        yield


@pytest.fixture(scope="session")
def starter(tmp_path_factory, no_outside_settings):
    """One service on the starter, for tests that store no records or documents."""
    from tests.starter import copy_starter, serving

    with serving(copy_starter(tmp_path_factory.mktemp("starter"))) as service:
        yield service
