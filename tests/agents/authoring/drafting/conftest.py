import pytest

from tests.agents.authoring.drafting.wording import PET
from tests.workspaces import rulebound, write


@pytest.fixture
def run(tmp_path):
    return lambda *arguments: rulebound(*arguments, "--workspace", tmp_path, "--json")


@pytest.fixture
def drafted(tmp_path, run):
    write(tmp_path, {"policies/pet/wording.md": PET})
    return run("draft", "pet/wording", "--product", "pet").json
