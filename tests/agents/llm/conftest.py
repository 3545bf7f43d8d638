import pytest

from agents.llm.settings import model_settings
from tests.agents.llm.scripted import ScriptedModel
from tests.starter import Service


@pytest.fixture
def model():
    with ScriptedModel() as server:
        yield server
        server.shutdown()


@pytest.fixture
def service_with(starter, model):
    def service(**settings):
        return Service(starter.live, model_settings({"RULEBOUND_MODEL": "m", "OPENAI_BASE_URL": model.url, **settings}))

    return service


@pytest.fixture
def service(service_with):
    return service_with()
