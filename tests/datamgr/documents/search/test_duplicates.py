"""A result that repeats a better one is left out. One that only looks like it is kept."""

from dataclasses import replace

import pytest

from datamgr.documents.search.duplicates import distinct
from datamgr.documents.values import Hit

TEXT = (
    "We pay for bicycles, prams, scooters, garden furniture, ladders and tools taken from a locked shed, garage or "
    "cellar at the insured address, up to 500 each, if the police are told within thirty days of the discovery."
)
FIRST = Hit("home/wording", "Home", "home", "4.1", ("4 Burglary", "4.1 Outbuildings"), 3, TEXT, 0.9)


@pytest.mark.parametrize(
    "change",
    [
        {"document": "home/brochure", "path": ("B. Burglary", "(a) Outbuildings")},
        {"text": TEXT.upper().replace(",", ";")},
        {"text": TEXT.replace("cellar", "basement")},
    ],
)
def test_a_near_copy_is_left_out(change):
    assert list(distinct([FIRST, replace(FIRST, **change)])) == [FIRST]


@pytest.mark.parametrize(
    "change",
    [
        {"product": "tenants"},
        {"path": ("5 Simple theft", "5.1 Outbuildings")},
        {"text": TEXT.replace("500", "900")},
        {"text": TEXT.replace("thirty", "sixty")},
        {"text": TEXT.replace("days", "hours")},
        {"text": TEXT.replace("We pay", "We do not pay")},
    ],
)
def test_another_product_heading_figure_or_a_denial_makes_another_clause(change):
    assert len(list(distinct([FIRST, replace(FIRST, **change)]))) == 2


def test_diversity_is_the_distance_from_the_likest_result_above():
    texts = ["fire flood", "hail frost", "fire flood hail frost"]
    assert [hit.diversity for hit in distinct(replace(FIRST, text=text) for text in texts)] == [1, 1, 0.5]
