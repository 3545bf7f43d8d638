"""Keeps every test away from the developer's own settings, and so from any paid model."""

import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def no_outside_settings():
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("RULEBOUND_", "OPENAI_", "AZURE_OPENAI_", "LANGSMITH_", "LANGCHAIN_")):
                patch.delenv(name)
        yield


@pytest.fixture(scope="session")
def starter(tmp_path_factory, no_outside_settings):
    """One service on the starter, for tests that store no records or documents."""
    from tests.starter import copy_starter, serving

    with serving(copy_starter(tmp_path_factory.mktemp("starter"))) as service:
        yield service
