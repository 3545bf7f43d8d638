from datetime import timedelta

from agents.tools.rulings.ruling import today


def events(desk, customer_id, kind):
    return [event for event in desk.store.records.history(customer_id).events if event.kind == kind]


def actions(reply):
    return [result["action"] for result in reply["rulings"][0]["outputs"]]


def test_a_complaint_is_recorded_once_and_a_repeat_is_escalated_in_the_same_answer(desk):
    earlier = today(desk.live.current().context.rulebook) - timedelta(5)
    desk.post("/v1/events", customer_id="C-1014", kind="complaint", date=str(earlier))
    reply = desk.agree("I want to complain, your staff were rude to me", customer_id="C-1014")
    assert "escalate" in actions(reply)
    call = {"conversation_id": reply["conversation_id"]}
    desk.agree("She is also unhappy that the premium went up", **call)
    assert len(events(desk, "C-1014", "complaint")) == 2
    withdrawn = desk.post("/v1/chat", action="withdraw_complaint", **call)
    assert len(events(desk, "C-1014", "complaint")) == 1
    assert "escalate" not in withdrawn["answer"].lower()


def test_a_complaint_waits_for_its_customer_and_an_agents_question_is_none(desk):
    desk.agree("What is the next best action?", customer_id="C-1015")
    assert events(desk, "C-1015", "complaint") == []
    desk.agree("I want to complain, your staff were rude to me", "C-1015")
    assert len(events(desk, "C-1015", "complaint")) == 1


def test_ending_a_call_gives_its_note_which_is_saved_as_edited(desk):
    advised = desk.agree("Cash was taken in a burglary", "He complains about the exclusions", customer_id="C-1029")
    call = {"conversation_id": advised["conversation_id"]}
    desk.post("/v1/outcomes", ruling_id=advised["rulings"][0]["id"], action="send_voucher", outcome="accepted")
    desk.say("Put me through to a supervisor", **call)
    request = desk.post("/v1/chat", action="make_request", **call)["request"]
    note = desk.say("new caller", **call)["note"]
    for part in ("Thomas Kurian", "Covered", "peril burglary", "accepted: send voucher", request["id"]):
        assert part in note["text"]
    assert desk.http.get(f"/v1/conversations/{call['conversation_id']}/note").json()["text"] == ""
    for text in (note["text"], "Edited."):
        desk.post("/v1/notes", **{**note, "text": text})
    assert [event.columns["note"] for event in events(desk, "C-1029", "note")] == ["Edited."]


def test_a_hand_off_carries_the_note_and_the_open_case_to_the_next_agent(desk):
    asked = desk.say("My cash is gone, am I covered?", customer_id="C-1026")
    handed = desk.post(
        "/v1/chat", conversation_id=asked["conversation_id"], action="hand_off", facts={"queue": "claims"}
    )
    request = desk.http.get(f"/v1/requests/{handed['request']['id']}").json()
    assert (request["case"]["topic"], request["case"]["waits_for"]) == ("home_cover", ["peril"])
    assert "Not settled" in request["note"] == events(desk, "C-1026", "note")[0].columns["note"]

    taking = {"action": "take_over", "facts": {"request_id": request["id"]}}
    assert desk.http.post("/v1/chat", json={**taking, "customer_id": "C-1001"}).status_code == 422
    taken = desk.post("/v1/chat", customer_id="C-1026", **taking)
    assert desk.say("burglary", conversation_id=taken["conversation_id"])["answer"].startswith("Covered")
