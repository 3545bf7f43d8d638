"""Publishing, the log and challengers, on a workspace that is small enough to publish many times."""

import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from agents.llm.settings import ModelSettings
from agents.tools.documents.policies import index_policies
from engine.errors import NotFoundError
from tests.agents.llm.scripted import ScriptedModel, says
from tests.starter import Service, serving
from tests.workspaces import rulebound, write

RULES = """
    facts: {spend: {type: money}, gift: {type: money}}
    ---
    pattern: moaned
    match: {moan: {record: event, kind: complaint, within: 10 days}}
    ---
    decision: next_best_action
    hit: collect
    rules:
      - {id: gift, when: {spend: at least 100}, then: {action: send_gift, gift: 10}, source: terms#1}
      - {id: call, when: {moaned: yes}, then: {action: call, duty: yes}}
    ---
    decision: suppress
    hit: collect
    rules: [{id: never, when: {spend: less than 0}, then: {action: send_gift}}]
"""
FILES = {
    "rules/settings.yaml": "min_pinned: 0%",
    "rules/rules.yaml": RULES,
    "policies/terms.md": "# Terms\n\n## 1 Gifts\n\nWho spends well gets a gift.\n",
    "records/customers.csv": "id,name,spend\n"
    + "".join(f"C{n},Zorawar Q{'xyz'[n % 3] * n},{n * 10}\n" for n in range(1, 41)),
}


@pytest.fixture
def shop(tmp_path):
    with serving(write(tmp_path, FILES), {"RULEBOUND_EMBEDDER": str(tmp_path / "absent")}) as service:
        yield service


def run(shop, *arguments):
    ran = rulebound(*arguments, "--json", "--workspace", shop.store.root)
    shop.live.refresh()
    return ran


def publish(shop, gift, *options):
    write(shop.store.root, {"rules/rules.yaml": RULES.replace("gift: 10}", f"gift: {gift}}}")})
    return run(shop, "publish", *options)


def gift(shop, customer="C20"):
    return shop.post("/v1/next-best-action", customer_id=customer)["actions"][-1]


def sql(shop, statement):
    with shop.store.database.begin() as connection:
        connection.exec_driver_sql(statement)


def test_a_failing_rulebook_never_goes_live_and_each_rollback_goes_one_further_back(shop):
    publish(shop, 20, "--author", "Pricing", "--note", "Winter"), publish(shop, 30)
    assert publish(shop, "much").code == 1
    amounts = [gift(shop)["parameters"]["gift"]]
    for _ in range(2):
        run(shop, "rollback")
        amounts.append(gift(shop)["parameters"]["gift"])
    assert (amounts, run(shop, "rollback").code) == (["30", "20", "10"], 2)
    winter = run(shop, "rulebooks").json["publications"][-2]
    assert (winter["author"], winter["note"]) == ("Pricing", "Winter")
    run(shop, "rollback", winter["rulebook"][:8])
    assert gift(shop)["parameters"]["gift"] == "20"


def test_a_ruling_replays_whatever_has_changed_since(shop):
    shop.post("/v1/events", customer_id="C20", kind="complaint", id="E1")
    then = shop.post("/v1/next-best-action", customer_id="C20")["rulings"][0]
    shop.post("/v1/decisions/next_best_action", facts={"spend": "5"}, explain=True)
    shop.post("/v1/events", customer_id="C20", kind="complaint", id="E2")
    shop.http.patch("/v1/customers/C20", json={"spend": 1})
    write(shop.store.root, {"policies/terms.md": "# Terms\n\n## 1 Gifts\n\nOther words.\n"})
    publish(shop, 20)
    replayed = run(shop, "replay", then["id"]).json
    assert (replayed["status"], replayed["ruling"]) == ("same", then)
    assert replayed["clauses"] == {"terms#1": "Who spends well gets a gift."}
    assert run(shop, "replay", "--all").json == {"same": 3, "different": 0, "erased": 0, "differences": []}


def test_an_answer_says_when_its_clause_has_changed_since_the_rules_were_published(shop):
    def asked():
        reply = shop.say("What is the next best action?", customer_id="C20")
        why = shop.http.get(f"/console/why/{reply['rulings'][0]['id']}").json()
        return "Changed since" in reply["answer"], why["chain"][0]["clauses"][0]["published"]

    seen = [asked()]
    write(shop.store.root, {"policies/terms.md": "# Terms\n\n## 1 Gifts\n\nNobody gets a gift.\n"})
    index_policies(shop.store)
    seen.append(asked())
    publish(shop, 20)
    seen.append(asked())
    run(shop, "rollback")
    same, changed = (False, None), (True, "Who spends well gets a gift.")
    assert [*seen, asked()] == [same, changed, same, changed]


def test_no_response_mixes_two_rulebooks_while_they_change(shop):
    publish(shop, 20)
    both = [one["rulebook"] for one in run(shop, "rulebooks").json["publications"]]
    with ThreadPoolExecutor(4) as threads:
        replies = [threads.submit(shop.post, "/v1/next-best-action", customer_id="C20") for _ in range(300)]
        while not all(reply.done() for reply in replies):
            both.reverse()
            run(shop, "rollback", both[0])
    seen = {
        (*(r["rulebook"] for r in reply.result()["rulings"]), reply.result()["actions"][0]["parameters"]["gift"])
        for reply in replies
    }
    assert len(seen) <= 2 and all(first == second for first, second, _ in seen)


def test_the_log_is_searched_and_exported(shop):
    for customer in ("C1", "C20", "C30"):
        shop.post("/v1/next-best-action", customer_id=customer)

    def found(**query):
        return [ruling["customer_id"] for ruling in shop.http.get("/v1/rulings", params=query).json()["results"]]

    assert found(rule="gift") == found(rule="next_best_action.gift") == ["C30", "C20"]
    assert found(customer_id="C1", decision="suppress", since="2020-01-01") == ["C1"]
    assert found(until="2020-01-01") == found(rule="gif") == []
    rows = list(
        csv.DictReader(io.StringIO(rulebound("log", "--csv", "--rule", "gift", "--workspace", shop.store.root).out))
    )
    assert [json.loads(row["outputs"])[0]["action"] for row in rows] == ["send_gift"] * 2


@pytest.mark.parametrize(
    "tampering",
    [
        "UPDATE ruling SET body = replace(body, 'send_gift', 'send_gold')",
        "UPDATE ruling SET inputs = replace(inputs, '200', '999')",
        "UPDATE ruling SET customer_id = 'C1'",
        "UPDATE ruling SET made_at = '2020'",
        "DELETE FROM ruling WHERE decision = 'suppress'",
        "UPDATE ruling SET body = NULL, inputs = NULL, salt = NULL, rules = NULL, customer_id = NULL",
        "DELETE FROM seal WHERE number = 1",
        "DELETE FROM seal WHERE number = 2",
        "UPDATE rulebook_file SET content = (SELECT content FROM rulebook_file ORDER BY path LIMIT 1)",
    ],
)
def test_tampering_is_detected(shop, tampering):
    for _ in range(2):
        gift(shop)
        assert run(shop, "log", "--verify").code == 0
    sql(shop, tampering)
    assert run(shop, "log", "--verify").code == 1


def test_a_log_that_was_cut_short_is_found_by_its_anchor(shop):
    gift(shop)
    head = run(shop, "log", "--verify").json["head"]
    gift(shop)
    assert run(shop, "log", "--anchor", head).code == 0
    sql(shop, "DELETE FROM seal"), sql(shop, "DELETE FROM ruling")
    assert (run(shop, "log", "--verify").code, run(shop, "log", "--anchor", head).code) == (0, 1)


def test_a_customer_is_exported_and_erased_and_the_log_stays_whole(shop):
    shop.http.patch("/v1/customers/C20", json={"name": "Ulrika Vantongeren"})
    theirs, others = gift(shop), gift(shop, "C30")
    shop.http.post("/v1/next-best-action", json={"customer_id": "C20"}, headers={"Idempotency-Key": "k"})
    said = shop.say("my password is swordfish", "Ulrika Vantongeren is complaining")
    shop.post("/v1/feedback", turn_id=said["turn_id"], helpful=False, comment="Vantongeren was cross")
    run(shop, "log", "--verify")
    exported = run(shop, "customer", "C20").json
    assert theirs["ruling_id"] in [ruling["id"] for ruling in exported["rulings"]]
    assert (exported["customer"][0]["name"], len(exported["turns"])) == ("Ulrika Vantongeren", 2)

    assert shop.http.delete("/v1/customers/C20").json()["erased"]["customer"] == 1
    assert [run(shop, "replay", one["ruling_id"]).json["status"] for one in (theirs, others)] == ["erased", "same"]
    assert (run(shop, "log", "--verify").json["whole"], run(shop, "customer", "C20").code) == (True, 2)
    stored = b"".join(path.read_bytes() for path in (shop.store.root / ".rulebound").glob("*") if path.is_file())
    assert b"Vantongeren" not in stored and b"swordfish" not in stored


def test_a_chat_or_panel_that_waits_for_the_model_does_not_bring_an_erased_customer_back(shop):
    def erasing(_):
        assert shop.http.delete("/v1/customers/C20").status_code == 200
        return says("Noted.")

    shop.store.panels.add("p", "C20", {"status": "running"})
    with ScriptedModel() as model:
        model.script = [erasing]
        chat = Service(shop.live, ModelSettings("m", model.url)).http
        reply = chat.post("/v1/chat", json={"message": "Show the profile", "customer_id": "C20", "mode": "agent"})
        model.shutdown()
    with pytest.raises(NotFoundError):
        shop.store.panels.update("p", {"status": "done"})
    assert (reply.status_code, shop.store.conversations.turns(range(99))) == (404, {})


def test_a_challenger_in_shadow_serves_nobody_and_reports_where_it_differs(shop):
    gift(shop)
    publish(shop, 25, "--challenger")
    assert {gift(shop, f"C{n}")["parameters"]["gift"] for n in range(10, 14)} == {"10"}
    (impact,) = run(shop, "challenger").json["population"]
    assert (impact["cases"], impact["gain"], impact["cost"]) == (4, 4, "60")
    run(shop, "challenger", "--promote")
    assert (gift(shop)["parameters"]["gift"], run(shop, "challenger").code) == ("25", 2)


def test_a_challenger_serves_a_stable_share_in_chat_too_with_outcomes_by_arm(shop):
    publish(shop, 25, "--share", "50")
    given = {f"C{n}": gift(shop, f"C{n}") for n in range(10, 41)}
    challenged = [who for who, action in given.items() if action["parameters"]["gift"] == "25"]
    assert 8 <= len(challenged) <= 23
    assert all(gift(shop, who)["parameters"] == action["parameters"] for who, action in given.items())
    assert "gift 25" in shop.say(f"{challenged[0]} is complaining")["answer"]
    shop.post("/v1/outcomes", ruling_id=given[challenged[0]]["ruling_id"], action="send_gift", outcome="accepted")
    report = run(shop, "challenger").json
    champion, challenger = report["arms"]
    assert (challenger["accepting"], challenger["advised"]) == (1, len(challenged))
    assert report["difference"]["in_words"].startswith("The difference could be chance")
    assert (champion["outcomes"], challenger["customers"]) == ([], len(challenged))
    assert challenger["outcomes"] == [{"action": "send_gift", "offered": 1, "accepted": 1, "declined": 0}]
    run(shop, "challenger", "--stop")
    assert gift(shop, challenged[0])["parameters"]["gift"] == "10"


def test_scoring_keeps_each_customer_in_their_arm(shop):
    publish(shop, 25, "--share", "50")
    scored = [json.loads(line) for line in run(shop, "score", *(f"C{n}" for n in range(10, 30))).out.splitlines()]
    gifts = {one["customer_id"]: one["actions"][-1]["parameters"]["gift"] for one in scored}
    assert gifts == {who: gift(shop, who)["parameters"]["gift"] for who in gifts}
    assert set(gifts.values()) == {"10", "25"}
