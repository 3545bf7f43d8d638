"""Pet insurance, which no Python knows of, with no embedder and no `means` to help."""

import pytest

from tests.starter import outputs, serving
from tests.workspaces import rulebound, write

PETS = {
    "rules/pets.yaml": """
        facts:
          species: {type: choice, ask: Which animal is it?, values: {dog: [puppy, labrador], cat: [kitten], rabbit: []}}
          pet_age: {type: integer, unit: years, min: 0, ask: How old is the pet?}
          ailment: {type: choice, values: {injury: [limping, bitten], dental: [teeth]}}
          vet_bill: {type: money, currency: GBP, min: 0, also: [bill]}
          eligible: {type: boolean}
          refund: {type: money, currency: GBP}
        ---
        decision: new_pet
        title: Can this pet be insured?
        examples: [Can I insure my dog?, Will you take on a 3 year old cat?]
        hit: first
        rules:
          - {id: rabbit, when: {species: rabbit}, then: {eligible: no}, because: We insure dogs and cats.}
          - {id: old, when: {pet_age: more than 9}, then: {eligible: no}, because: Cover must start by the age of 9.}
          - {id: young, then: {eligible: yes}, because: Young pets are welcome., source: pets/terms#2}
        ---
        decision: vet_claim
        title: How much of the vet's bill is refunded?
        product: pets
        rules:
          - {id: teeth, when: {ailment: dental}, then: {refund: 0}, because: Teeth are not covered.}
          - {id: injury, when: {ailment: injury, species: "dog, cat"}, then: {refund: "= vet_bill * 80%"}}
          - {id: rabbit, when: {ailment: injury, species: rabbit}, then: {refund: 0}}
    """,
    "rules/settings.yaml": "min_pinned: 0%",
    "policies/pets/terms.md": "# Pet terms\n\n## 2 Age\n\nAny dog or cat under ten may join.\n",
    "records/customers.csv": "id,name\n7,Ida Berg\n",
    "records/policies.csv": "id,customer_id,product,species\nP1,7,pets,dog\nP2,7,pets,rabbit\n",
    "features/pets.feature": """
        Feature: Pets
          Scenario: The age is asked for, and settles it
            When the caller says "Can I insure my kitten?"
            Then it asks for pet age
            When the caller says "12"
            Then eligible is no
            And the answer contains "by the age of 9"

          Scenario: What is given stands for the customer's records
            Given species is dog
            When the caller says "She is limping and the bill is £200, what is refunded?"
            Then refund is 160
    """,
}


@pytest.fixture(scope="module")
def pets(tmp_path_factory):
    root = write(tmp_path_factory.mktemp("pets"), PETS)
    with serving(root, {"RULEBOUND_EMBEDDER": str(root / "absent")}) as service:
        yield service


def test_it_decides_in_chat_and_quotes_its_clause(pets):
    reply = pets.say("Can I insure a 4 year old labrador?")
    assert reply["answer"].startswith("Eligible: yes. Young pets are welcome.")
    assert "Any dog or cat under ten may join." in reply["answer"]


def test_a_decision_with_no_examples_is_found_by_its_facts(pets):
    assert pets.agree("my cat was bitten, bill £250")["answer"].startswith("Refund: £200.")


def test_two_policies_that_differ_are_asked_about_and_never_mixed(pets):
    asked = pets.say("Ida Berg's pet is limping, the bill is £100")
    assert (asked["answer"].splitlines()[0], asked["rulings"]) == ("Which policy is this about?", [])
    reply = pets.say("P2", conversation_id=asked["conversation_id"])
    assert (reply["rulings"][0]["policy_id"], outputs(reply)["refund"]) == ("P2", "0")


def test_no_policy_is_asked_for_where_it_cannot_matter(pets):
    assert outputs(pets.agree("customer 7 has a bill for the pet's teeth, what is refunded?")) == {"refund": "0"}


def test_a_reply_that_answers_nothing_gets_the_question_again(pets):
    assert "How old is the pet?" in pets.say("Can I insure my kitten?", "erm")["answer"]


def test_the_starters_words_mean_nothing_here(pets):
    assert pets.say("Cash was stolen when they broke into my flat")["status"] == "out_of_scope"


@pytest.mark.parametrize(
    ("right", "slip", "code"),
    [("cat: [kitten]", "cat: [puppy]", "ambiguous_word"), ("product: pets", "product: pet", "unknown_product")],
)
def test_check_warns_of_slips_that_only_chat_would_show(tmp_path, right, slip, code):
    rules = {"rules/pets.yaml": PETS["rules/pets.yaml"].replace(right, slip), "rules/p.yaml": "product: pets\nbase: 90"}
    findings = rulebound("check", "--json", "--workspace", write(tmp_path, PETS | rules)).json["findings"]
    assert [(finding["code"], finding["severity"]) for finding in findings] == [(code, "warning")]


def test_its_conversations_run_as_scenarios(tmp_path):
    report = rulebound("test", "--json", "--workspace", write(tmp_path, PETS)).json
    assert (report["passed"], report["failures"]) == (2, [])
