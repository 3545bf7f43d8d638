import pytest

from tests.starter import copy_starter, serving
from tests.workspaces import rulebound

JARGON = "run the usual T4 drill for Rohan Mehta"


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with serving(copy_starter(tmp_path_factory.mktemp("feedback"))) as service:
        yield service


def test_an_opinion_is_stored_with_the_ruling_and_a_later_one_replaces_it(service):
    reply = service.say("Burglars took my cash")
    service.post("/v1/feedback", turn_id=reply["turn_id"], helpful=True)
    service.post("/v1/feedback", turn_id=reply["turn_id"], helpful=False, comment="Too long")
    stored = service.http.get(f"/v1/rulings/{reply['rulings'][0]['id']}").json()["feedback"]
    assert (stored["helpful"], stored["comment"]) == (False, "Too long")
    listed = [o for o in service.http.get("/v1/feedback").json()["opinions"] if o["turn_id"] == reply["turn_id"]]
    assert [opinion["message"] for opinion in listed] == ["Burglars took my cash"]


def test_a_corrected_intent_changes_routing_only_while_an_analyst_accepts_it(service):
    first = service.say(JARGON)
    assert first["intent"] != "next_best_action"
    example = service.post("/v1/feedback", turn_id=first["turn_id"], helpful=False, intent="next best action")
    assert service.say(JARGON)["intent"] == first["intent"]
    proposed = rulebound("feedback", "--json", "--workspace", service.store.root).json["examples"]
    assert [(one["id"], one["text"]) for one in proposed] == [
        (example["example_id"], "run the usual T4 drill for @customer")
    ]

    service.http.patch(f"/v1/examples/{example['example_id']}", json={"status": "accepted"})
    assert service.say("run the usual T4 drill for Deepa Menon")["intent"] == "next_best_action"
    assert rulebound("feedback", "--reject", example["example_id"], "--workspace", service.store.root).code == 0
    service.live.refresh()
    assert service.say(JARGON)["intent"] == first["intent"]


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ({}, 422, "turn_id"),
        ({"turn_id": 999_999}, 404, "no turn"),
        ({"ruling_id": "nothing"}, 404, "no ruling"),
        ({"turn_id": 1, "intent": "home_covr"}, 422, 'Did you mean "home_cover"'),
    ],
)
def test_feedback_on_nothing_is_refused(service, body, status, words):
    response = service.http.post("/v1/feedback", json={"helpful": False, **body})
    assert (response.status_code, words in response.json()["detail"]) == (status, True)
