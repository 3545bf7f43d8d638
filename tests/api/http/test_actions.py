from concurrent.futures import ThreadPoolExecutor

import pytest

from api.server.live import Live
from datamgr.store import open_store
from tests.starter import Service, copy_starter, serving
from tests.workspaces import rulebound

ROUTE = "/v1/next-best-action"
COVERAGE = {"complaint_reason": "coverage"}


@pytest.fixture(scope="module")
def crm(tmp_path_factory):
    with serving(copy_starter(tmp_path_factory.mktemp("crm"))) as service:
        yield service


@pytest.fixture
def customer(crm, request):
    """One of middle value, who gets a voucher for a complaint about coverage."""
    cells = {"cltv": 7000, "policies_held": 2, "open_complaints": 0, "months_as_customer": 30}
    return crm.post("/v1/customers", id=request.node.name, **cells)["id"]


def names(reply, part="actions"):
    return [action["name"] for action in reply[part]]


def test_scores_that_the_crm_sends_are_used_and_said_to_be_its_own(crm):
    reply = crm.post(ROUTE, customer_id="C-1002", facts={"cltv": 50_000, "churn_risk": "high"})
    assert names(reply) == ["dedicated_adviser", "retention_team"]
    assert [(reply[s]["origin"], reply[s]["drivers"]) for s in ("cltv", "churn")] == [("caller", [])] * 2
    assert reply["cltv"]["percentile"] == "100.0"


def test_scores_that_nobody_sends_are_worked_out_with_what_drove_them(crm):
    crm.post("/v1/customers", id="new", annual_margin=3000, policies_held=1, open_complaints=2, months_as_customer=3)
    scored = crm.post(ROUTE, customer_id="new")["cltv"]
    assert (scored["value"], "open-complaints-3" in [one["rule"] for one in scored["drivers"]]) == ("245.16", True)
    reply = crm.post(ROUTE, customer_id="new", facts={"retention_rate": "80%"})
    assert (reply["cltv"]["value"], reply["cltv"]["origin"]) == ("8000.00", "derived")
    assert reply["cltv"]["facts"].items() >= {"annual_margin": "3000", "retention_rate": "0.80"}.items()
    points = {d["rule"]: d["gave"]["points"] for d in reply["churn"]["drivers"] if "points" in d["gave"]}
    assert (reply["churn"]["value"], points) == (
        "high",
        {"several-open-complaints": "4", "first-year": "2", "single-policy": "1"},
    )


def test_the_percentile_follows_the_stored_portfolio(crm):
    def place():
        return float(crm.post(ROUTE, customer_id="C-1011", facts={"complaint_reason": "price"})["cltv"]["percentile"])

    before = place()
    crm.post("/v1/customers", id="richer", cltv=900_000)
    assert 90 < place() < before


def test_a_duty_is_given_though_the_value_is_unknown(crm):
    reply = crm.post(ROUTE, message="She is recently widowed and wants to make a formal complaint")
    assert (reply["status"], names(reply)) == ("needs_facts", ["extra_care_team", "open_formal_complaint"])
    assert ("cltv" in [need["fact"] for need in reply["needs"]], "handling" in reply["held_back"]) == (True, True)
    behind = crm.http.get(f"/v1/rulings/{reply['actions'][0]['ruling_id']}/replay").json()
    assert (behind["status"], behind["ruling"]["outputs"][0]["action"]) == ("same", "extra_care_team")


@pytest.mark.parametrize("said", ["is furious that the premium went up and will cancel", "complains about exclusions"])
def test_chat_and_a_crm_get_the_same_actions(crm, said):
    message = f"The customer {said}"
    chosen = names(crm.post(ROUTE, customer_id="C-1002", message=message))
    answer = crm.say(message, customer_id="C-1002")["answer"].lower()
    assert chosen and all(name.replace("_", " ") in answer for name in chosen)


def test_an_outcome_feeds_the_patterns_and_is_recorded_once(crm, customer):
    voucher = crm.post(ROUTE, customer_id=customer, facts=COVERAGE)["actions"][-1]
    outcome = {"ruling_id": voucher["ruling_id"], "action": "send_voucher", "outcome": "offered"}
    assert crm.post("/v1/outcomes", **outcome) == crm.post("/v1/outcomes", **outcome)
    (dropped,) = crm.post(ROUTE, customer_id=customer, facts=COVERAGE)["suppressed"]
    assert (dropped["name"], dropped["rule"]) == ("send_voucher", "voucher-just-offered")
    assert crm.http.post("/v1/outcomes", json=outcome | {"action": "escalate"}).status_code == 422


def test_the_second_of_two_offers_that_were_both_advised_is_refused(crm, customer):
    advised = [crm.post(ROUTE, customer_id=customer, facts=COVERAGE)["actions"][-1] for _ in range(2)]
    bodies = [{"ruling_id": one["ruling_id"], "action": "send_voucher", "outcome": "offered"} for one in advised]
    with ThreadPoolExecutor(2) as threads:
        replies = list(threads.map(lambda body: crm.http.post("/v1/outcomes", json=body), bodies))
    assert sorted(reply.status_code for reply in replies) == [201, 409]


def test_a_back_dated_offer_cannot_slip_under_a_limit(crm, customer):
    def offer(day):
        return crm.http.post(ROUTE, json={"customer_id": customer, "facts": COVERAGE, "offer": True, "as_of": day})

    voucher = offer("2026-06-01").json()["actions"][-1]
    early = crm.post(ROUTE, customer_id=customer, facts=COVERAGE, as_of="2026-05-01")["actions"][-1]
    outcome = {"ruling_id": early["ruling_id"], "action": voucher["name"], "outcome": "offered", "date": "2026-05-01"}
    refusals = [offer("2026-05-01"), crm.http.post("/v1/outcomes", json=outcome)]
    assert [(r.status_code, "2026-06-01 past a limit" in r.text) for r in refusals] == [(409, True)] * 2
    assert "send_voucher" in names(offer("2026-01-01").json())


def test_an_event_may_be_posted_again_but_not_overwritten(crm, customer):
    def post(kind):
        return crm.http.post("/v1/events", json={"customer_id": customer, "id": "E-9", "kind": kind}).status_code

    assert [post("voucher"), post("voucher"), post("praise")] == [201, 201, 409]
    assert [event.kind for event in crm.store.records.history(customer).events] == ["voucher"]


@pytest.fixture
def replicas(crm):
    """A second store on the same database shares no lock with the first, as another process would not."""
    with open_store(crm.store.root, {}) as other:
        yield [crm, Service(Live(other))] * 4


def test_calls_at_the_same_moment_cannot_both_pass_a_limit(replicas, customer):
    with ThreadPoolExecutor(8) as threads:
        replies = list(
            threads.map(lambda crm: crm.post(ROUTE, customer_id=customer, facts=COVERAGE, offer=True), replicas)
        )
    assert sum("send_voucher" in names(reply) for reply in replies) == 1


def test_one_idempotency_key_gives_one_ruling(replicas, customer):
    def post(crm, facts=COVERAGE):
        return crm.http.post(ROUTE, json={"customer_id": customer, "facts": facts}, headers={"Idempotency-Key": "k1"})

    with ThreadPoolExecutor(8) as threads:
        replies = list(threads.map(post, replicas))
    assert len({reply.text for reply in replies}) == 1
    assert sum("Idempotent-Replayed" not in reply.headers for reply in replies) == 1
    logged = replicas[0].http.get("/v1/rulings", params={"customer_id": customer, "decision": "next_best_action"})
    assert len(logged.json()["results"]) == 1
    assert post(replicas[0], facts={}).status_code == 422


def test_many_customers_are_scored_in_one_call_or_one_command(crm):
    results = crm.post(f"{ROUTE}/batch", customer_ids=["C-1001", "nobody", "C-1003"])["results"]
    assert [(one["customer_id"], one["status"]) for one in results] == [
        ("C-1001", "decided"),
        ("nobody", "invalid"),
        ("C-1003", "decided"),
    ]
    assert crm.http.get(f"/v1/rulings/{results[2]['actions'][0]['ruling_id']}").json()["customer_id"] == "C-1003"
    crm.post("/v1/customers", id="=1+1", cltv=10)
    rows = rulebound("score", "--workspace", crm.store.root).out.splitlines()
    assert any(row.startswith("C-1003,decided,courteous_reply,") for row in rows)
    assert any(row.startswith("'=1+1,") for row in rows)


def test_changes_to_one_record_at_the_same_moment_are_all_kept_and_only_one_creates_it(crm):
    with open_store(crm.store.root, {}) as other, ThreadPoolExecutor(8) as pool:
        doors = [crm.http, Service(Live(other)).http]
        made = pool.map(lambda n: doors[n % 2].post("/v1/customers", json={"id": "Busy"}).status_code, range(8))
        assert sorted(made) == [201] + [409] * 7
        list(pool.map(lambda n: doors[n % 2].patch("/v1/customers/Busy", json={f"c{n}": n}), range(24)))
    assert crm.http.get("/v1/customers/Busy").json().keys() >= {f"c{n}" for n in range(24)}


def test_records_are_created_updated_and_paged_through(crm):
    crm.post("/v1/customers", id="Z1", name="Zed Roy", cltv="1,200", shoe=38)
    assert crm.http.post("/v1/customers", json={"id": "Z1"}).status_code == 409
    assert crm.http.patch("/v1/customers/Z1", json={"cltv": "lots"}).status_code == 422
    updated = crm.http.patch("/v1/customers/Z1", json={"shoe": None, "policies_held": 1}).json()
    assert updated == {"id": "Z1", "name": "Zed Roy", "cltv": "1200", "policies_held": "1"}
    crm.post("/v1/policies", id="ZP", customer_id="Z1", product="home")
    crm.post("/v1/claims", id="ZC", customer_id="Z1", policy_id="ZP", date="3 March 2026", status="open")
    assert crm.http.patch("/v1/claims/ZC", json={"status": "paid"}).json()["date"] == "2026-03-03"
    assert crm.http.post("/v1/policies", json={"id": "ZQ", "customer_id": "nobody"}).status_code == 422

    seen, after = [], ""
    while after is not None:
        page = crm.http.get("/v1/policies", params={"after": after, "limit": 20}).json()
        seen, after = seen + [policy["id"] for policy in page["results"]], page["next"]
    assert (len(seen), seen) == (53, sorted(set(seen)))


def test_accepting_implies_the_offer_replaces_a_refusal_and_can_be_undone(crm, customer):
    def recorded():
        return sorted(event.kind for event in crm.store.records.history(customer).events)

    reply = crm.post(ROUTE, customer_id=customer, facts=COVERAGE)
    about = {"ruling_id": reply["actions"][-1]["ruling_id"], "action": (action := "send_voucher")}
    crm.post("/v1/outcomes", **about, outcome="declined")
    crm.post("/v1/outcomes", **about, outcome="accepted")
    assert recorded() == ["accepted", "offered"]
    assert action not in names(crm.post(ROUTE, customer_id=customer, facts=COVERAGE))
    assert crm.http.delete("/v1/outcomes", params=about | {"outcome": "offered"}).status_code == 200
    assert (recorded(), action in names(crm.post(ROUTE, customer_id=customer, facts=COVERAGE))) == ([], True)
