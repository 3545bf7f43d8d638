"""A wording that is only partly modelled must not let "covered" pass without a warning."""

import pytest

from tests.agents.authoring.drafting.wording import PET
from tests.starter import serving, verdicts
from tests.workspaces import write

RULES = """
    facts:
      benefit: {type: choice, values: {vet_fees: [vet], kennels: [kennel]}}
      months_insured: {type: integer, unit: months, ask: "How long has the pet been insured?"}
      verdict: {type: choice, values: [not_covered, covered]}
    ---
    decision: pet_cover
    product: pet
    examples: [Is the vet's bill for my dog covered?, Can I claim for the kennels?]
    hit: first
    rules:
      - {id: new, when: {months_insured: 0}, then: {verdict: not_covered}, because: Too new., source: "pet/wording#2"}
      - {id: fees, when: {benefit: vet_fees}, then: {verdict: covered}, because: Covered., source: "pet/wording#1.1"}
    otherwise: {then: {verdict: covered}}
    ---
    set_aside: {"pet/wording#3.3": We do not sell to racing kennels.}
"""
WARNING = "Check this exclusion"


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    files = {"policies/pet/wording.md": PET, "rules/pet.yaml": RULES}
    with serving(write(tmp_path_factory.mktemp("pet"), files)) as service:
        yield service


def test_covered_comes_with_the_exclusion_that_an_earlier_message_spoke_of(desk):
    reply = desk.agree("The vet pulled two of my dog's rotten teeth, is it covered?", "24 months")
    assert verdicts(reply) == [{"verdict": "covered"}]
    assert WARNING in reply["answer"] and "We do not pay for dental treatment" in reply["answer"]
    assert "3.1" in [source["section"] for source in reply["sources"]]


@pytest.mark.parametrize(
    ("message", "months"),
    [
        ("The vet treated my dog's ear infection, is it covered?", "24 months"),
        ("The vet treated my dog after racing, is it covered?", "24 months"),
        ("The vet pulled two of my dog's rotten teeth, is it covered?", "0 months"),
    ],
)
def test_there_is_no_warning_for_another_subject_a_clause_set_aside_or_a_refusal(desk, message, months):
    reply = desk.agree(message, months)
    assert verdicts(reply) and WARNING not in reply["answer"]
