import pytest

from agents.chat.answers.verdicts import leaning
from engine.decisions.ruling import Ruling
from engine.roles import Roles


@pytest.mark.parametrize(
    ("outputs", "leans"),
    [
        ({"verdict": "not_covered"}, "adverse"),
        ({"verdict": "covered", "referred": False}, "favourable"),
        ({"verdict": "refer"}, "referred"),
        ({"eligible": False}, "adverse"),
        ({"declined": False}, "favourable"),
        ({"band": "no_loading"}, "neutral"),
        ({"band": "no_loading", "declined": True}, "adverse"),
        ({"smoker": False}, "neutral"),
    ],
)
def test_which_way_a_ruling_leans(outputs, leans):
    assert leaning(Roles(), Ruling("d", "decided", outputs, (), {}, {}, None, "")) == leans


@pytest.mark.parametrize(("verdict", "leans"), [("green", "favourable"), ("no_cover_bought", "referred")])
def test_a_workspace_declares_which_way_its_own_verdicts_lean(verdict, leans):
    roles = Roles({"favourable": ("green",), "referred": ("no cover bought",)})
    assert leaning(roles, Ruling("d", "decided", {"verdict": verdict}, (), {}, {}, None, "")) == leans
