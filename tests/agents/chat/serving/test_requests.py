import pytest

from agents.llm.settings import model_settings
from tests.agents.llm.scripted import ScriptedModel, calls
from tests.starter import Service


def made(desk, customer_id):
    return desk.http.get("/v1/requests", params={"customer_id": customer_id}).json()["results"]


def test_a_request_quotes_its_procedure_collects_its_facts_and_is_made_by_a_click_alone(desk):
    asked = desk.say("We shifted to a new flat, please correct your records", customer_id="C-1003")
    assert (asked["intent"], asked["question"]["fact"]) == ("request", "new_address")
    assert "Take the new address with its PIN code" in asked["answer"]
    call = {"conversation_id": asked["conversation_id"]}
    ready = desk.say("14 Lake Road, Pune 411001", "3 January 2027", "yes", **call)
    assert (ready["request"]["status"], made(desk, "C-1003")) == ("proposed", [])

    sent = desk.post("/v1/chat", action="make_request", **call)
    (stored,) = made(desk, "C-1003")
    assert stored["facts"] == {"new_address": "14 Lake Road, Pune 411001", "moving_date": "2027-01-03"}
    assert (stored["queue"], stored["link"]) == ("policy_admin", "https://crm.example/customers/C-1003/address")
    assert stored["id"] in sent["answer"]
    assert desk.store.records.history("C-1003").events[0].columns["request"] == "change_address"
    assert desk.http.post("/v1/chat", json={"action": "make_request", **call}).status_code == 409


def test_a_request_waits_for_its_customer_and_a_nominees_name_does_not_change_the_caller(desk):
    reply = desk.say("I'd like to switch the nominee", "Rohan Mehta", "the health one", "Priya Sharma", "sister")
    assert reply["request"]["customer_id"] == "C-1002"
    assert reply["request"]["policy_id"] == "P-2004"
    assert reply["request"]["facts"] == {"nominee_name": "Priya Sharma", "nominee_relationship": "sister"}


def test_a_question_in_the_middle_of_a_request_is_answered_and_the_request_can_be_dropped(desk):
    aside = desk.say("Please update my address", "When does my policy expire?", customer_id="C-1017")
    assert "the next renewal is on" in aside["answer"]
    dropped = desk.say("Please update my address", "never mind", conversation_id=aside["conversation_id"])
    assert (dropped["form"], made(desk, "C-1017")) == (None, [])


def test_a_model_proposes_a_request_with_the_callers_own_words_and_cannot_make_it(desk):
    with ScriptedModel() as model:
        facts = {"phone_number": "[phone 1]", "best_time": "whenever the model likes"}
        model.script = [calls("propose_request", {"request": "call_back", "facts": facts})]
        service = Service(desk.live, model_settings({"RULEBOUND_MODEL": "m", "OPENAI_BASE_URL": model.url}))
        reply = service.say("Try 98200 12345 instead", customer_id="C-1021")
    assert reply["request"]["facts"] == {"phone_number": "98200 12345"}
    assert (reply["question"]["fact"], made(desk, "C-1021")) == ("best_time", [])


def test_a_crm_makes_a_request_once_and_reads_on_from_where_it_stopped(desk):
    after = desk.http.get("/v1/requests", params={"limit": 1000}).json()["after"]
    body = {"request": "send_documents", "policy_id": "P-2046", "facts": {"document": "Tax Certificate"}}
    first, again = (desk.http.post("/v1/requests", json=body, headers={"Idempotency-Key": "k"}).json() for _ in "12")
    page = desk.http.get("/v1/requests", params={"after": after}).json()
    assert [one["id"] for one in page["results"]] == [first["id"]] == [again["id"]]
    assert (first["customer_id"], first["link"].partition("?")[2]) == ("C-1031", "type=tax_certificate")
    assert desk.http.get("/v1/requests", params={"after": page["after"]}).json()["results"] == []


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"request": "chang_address"}, 'Did you mean "change_address"?'),
        ({"request": "renew_policy", "customer_id": "C-1002"}, "needs policy_id"),
        ({"request": "id_card", "customer_id": "C-1002", "policy_id": "P-2001"}, "belongs to another customer"),
        ({"request": "change_address", "customer_id": "C-1002", "facts": {"moving_date": "soon"}}, "moving_date"),
        ({"request": "call_back", "facts": {"phone": "1"}}, "Choose from: phone_number"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(desk, body, cause):
    response = desk.http.post("/v1/requests", json=body)
    assert response.is_client_error
    assert cause in response.json()["detail"]


def test_requests_and_notes_are_exported_and_erased_with_their_customer(desk):
    unnamed = desk.say("Can you ring me back later?")
    call = {"conversation_id": unnamed["conversation_id"]}
    facts = {"phone_number": "022 5550 1234", "best_time": "after six"}
    desk.post("/v1/chat", action="make_request", facts=facts, **call)
    desk.say("C-1036", **call)
    desk.post("/v1/notes", customer_id="C-1036", text="Prefers Marathi.")
    exported = desk.http.get("/v1/customers/C-1036/data").text
    assert "022 5550 1234" in exported
    assert "Prefers Marathi." in exported
    assert desk.http.delete("/v1/customers/C-1036").json()["erased"]["requests"] == 1
    assert "5550" not in desk.http.get("/v1/requests").text
