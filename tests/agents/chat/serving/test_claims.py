from datetime import timedelta

from agents.tools.rulings.ruling import today
from tests.starter import verdicts


def register(desk, reply, **facts):
    return desk.post("/v1/chat", conversation_id=reply["conversation_id"], action="register_claim", facts=facts)


def yesterday(desk):
    return str(today(desk.live.current().context.rulebook) - timedelta(1))


def claims(desk, customer_id):
    return desk.store.records.history(customer_id).claims


def test_a_claim_is_stored_once_with_its_facts_day_and_ruling_and_the_next_look_up_sees_it(desk):
    loss = "Burglars broke in and stole a laptop worth 60,000. How much will I get?"
    asked = desk.agree(loss, "Please register the claim", customer_id="C-1030")
    assert (asked["question"]["fact"], claims(desk, "C-1030")) == ("as_of", [])
    done = register(desk, asked, as_of=yesterday(desk))
    (claim,) = claims(desk, "C-1030")
    assert (claim.id, claim.policy_id, str(claim.date)) == (done["claim_id"], "P-2045", yesterday(desk))
    expected = {"peril": "burglary", "loss": "60000", "payable": "60000", "ruling_id": done["rulings"][0]["id"]}
    assert expected.items() <= claim.columns.items()
    assert f"{claim.id} on P-2045" in desk.say(f"status of {claim.id}")["answer"]
    handed_on = desk.http.get("/v1/requests", params={"queue": "claims", "customer_id": "C-1030"}).json()["results"]
    assert [one["facts"]["id"] for one in handed_on] == [claim.id]

    in_another_call = register(desk, desk.agree(loss, customer_id="C-1030"), as_of=yesterday(desk))
    assert [register(desk, asked)["claim_id"], in_another_call["claim_id"]] == [claim.id, claim.id]
    assert len(claims(desk, "C-1030")) == 1


def test_a_claim_for_several_items_is_one_claim_and_is_ruled_again_item_by_item(desk):
    loss = "Burglars broke in and stole my laptop worth 90,000 and my necklace worth 80,000. How much will I get?"
    done = register(desk, desk.agree(loss, customer_id="C-1034"), as_of=yesterday(desk))
    (claim,) = claims(desk, "C-1034")
    assert (claim.columns["loss"], claim.columns["payable"]) == ("170000", "125000")
    again = desk.say(f"how much is payable on {claim.id}?")
    assert verdicts(again) == verdicts(done)
    assert [one["payable"] for one in verdicts(again)] == ["125000"]


def test_what_is_unconfirmed_supposed_uninsured_or_yet_to_come_is_not_registered(desk):
    unconfirmed = desk.say("The monsoon blew in and ruined my sofa, am I covered?", customer_id="C-1024")
    supposed = desk.agree("Cash was pickpocketed", "what if it was a burglary?", customer_id="C-1024")
    uninsured = desk.agree("Cash was taken in a burglary", customer_id="C-1025")
    for reply in (unconfirmed, supposed, uninsured):
        assert register(desk, reply, as_of=yesterday(desk))["claim_id"] is None
    covered = desk.agree("Cash was taken in a burglary", customer_id="C-1024")
    early = {
        "conversation_id": covered["conversation_id"],
        "action": "register_claim",
        "facts": {"as_of": "2999-01-01"},
    }
    assert desk.http.post("/v1/chat", json=early).status_code == 422
    assert claims(desk, "C-1024") == claims(desk, "C-1025") == []
