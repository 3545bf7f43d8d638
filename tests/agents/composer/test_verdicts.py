import pytest

from agents.composer.verdicts import leaning
from engine.decisions.ruling import Ruling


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
    assert leaning(Ruling("d", "decided", outputs, (), {}, {}, None, "")) == leans
