from concurrent.futures import ThreadPoolExecutor

import pytest

CASH = {"peril": "burglary", "item": "cash"}


def test_a_ruling_is_stored_before_it_is_returned(starter):
    ruling = starter.post("/v1/decisions/home_cover", facts=CASH, as_of="2026-03-01")
    assert (ruling["status"], ruling["as_of"], ruling["origins"]["peril"]) == ("decided", "2026-03-01", "caller")
    assert ruling["rulebook"] == starter.http.get("/health").json()["rulebook"]
    assert starter.http.get(f"/v1/rulings/{ruling['id']}").json() == ruling


def test_a_json_number_keeps_every_digit(starter):
    body = '{"facts": {"peril": "fire", "item": "laptop", "loss": 1000.12345678901234567890}}'
    response = starter.http.post(
        "/v1/decisions/home_payout", content=body, headers={"Content-Type": "application/json"}
    )
    assert response.json()["outputs"]["payable"] == "1000.12345678901234567890"


def test_a_quote_has_its_lines_and_cells(starter):
    quote = starter.post("/v1/quotes/family_health", facts={"adults": [32, 45], "children": [8], "sum_insured": "5L"})
    assert (quote["outputs"]["total"], quote["cells"]) == ("19544.34", ["2A+1C!C7"])
    assert [line["amount"] for line in quote["lines"]] == ["16563.00", "2981.34"]


def test_an_explanation_comes_when_it_is_asked_for(starter):
    ruling = starter.post("/v1/decisions/customer_value", customer_id="C-1002", explain=True)
    assert ruling["would_change"] == {"fact": "cltv", "to": "10000", "outputs": {"segment": "high"}}
    assert (ruling["customer_id"], len(ruling["not_fired"])) == ("C-1002", 2)


def test_an_action_leads_to_its_logged_ruling(starter):
    advice = starter.post("/v1/next-best-action", customer_id="C-1001", message="A complaint about the cover")
    assert [(a["name"], a["parameters"]) for a in advice["actions"]] == [
        ("dedicated_adviser", {}),
        ("send_voucher", {"amount": "500"}),
    ]
    assert (advice["cltv"]["value"], advice["cltv"]["origin"], advice["churn"]["value"]) == ("18400", "record", "low")
    logged = starter.http.get(f"/v1/rulings/{advice['actions'][0]['ruling_id']}").json()
    assert logged["origins"]["complaint_reason"] == "message"


def test_a_suppressed_action_is_listed_with_the_rule_that_dropped_it(starter):
    body = {"customer_id": "C-1007", "facts": {"complaint_reason": "coverage"}, "as_of": "2026-12-20"}
    advice = starter.post("/v1/next-best-action", **body)
    assert [(a["name"], a["rule"]) for a in advice["suppressed"]] == [("send_voucher", "voucher-just-given")]
    assert "send_voucher" not in [action["name"] for action in advice["actions"]]


def test_missing_facts_give_their_list_and_no_action(starter):
    advice = starter.post("/v1/next-best-action")
    assert (advice["status"], advice["actions"], advice["needs"][0]["fact"]) == ("needs_facts", [], "cltv")


def test_search_gives_passages_with_their_place(starter):
    first = starter.http.get("/v1/search", params={"q": "pickpocketed cash", "section": "D.7"}).json()["results"][0]
    assert (first["document"], first["section"][:3]) == ("home/conditions", "D.7")


@pytest.mark.parametrize(
    ("route", "body", "status", "detail"),
    [
        ("/v1/decisions/home_covr", "{}", 404, '"home_cover"'),
        ("/v1/quotes/marine", "{}", 404, "family_health"),
        ("/v1/decisions/home_cover", '{"facts": {"perl": "fire"}}', 422, '"peril"'),
        ("/v1/decisions/home_cover", '{"facts": {"peril": "burglery"}}', 422, '"burglary"'),
        ("/v1/decisions/home_cover", '{"facts": {"verdict": "covered"}}', 422, "output of a decision"),
        ("/v1/decisions/home_cover", '{"facts": {"loss": NaN}}', 422, "not a number"),
        ("/v1/decisions/home_cover", '{"facts": {"loss": 1e999999}}', 422, "30 digits"),
        ("/v1/decisions/home_cover", '{"facts": {"loss": {"a": 1}}}', 422, "one value"),
        ("/v1/decisions/home_cover", '{"as_of": "2026-02-30"}', 422, "2026-02-30"),
        ("/v1/decisions/home_cover", '{"customer_id": "nobody"}', 404, "nobody"),
        ("/v1/decisions/home_cover", '{"fact": {}}', 422, "fact:"),
        ("/v1/decisions/home_cover", '{"facts": ', 400, "not valid JSON"),
        ("/v1/decisions/home_cover", "[" * 100_000, 400, "nested"),
        ("/v1/chat", '{"message": "\\ud800"}', 400, "surrogate"),
        ("/v1/chat", '{"message": "  "}', 422, "characters"),
        ("/v1/chat", '{"message": "hi", "locale": "zz-zz"}', 422, "locale"),
        ("/v1/chat", '{"message": "%s"}' % ("x" * 5000), 422, "4000"),
        ("/v1/chat", " " * 2_000_000, 413, "1 MB"),
        ("/v1/events", '{"customer_id": "C-1001", "kind": "call", "date": "soon"}', 422, "not a date"),
        ("/v1/nothing", "{}", 404, "Not Found"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_gets_a_problem_document_that_names_the_cause(starter, route, body, status, detail):
    response = starter.http.post(route, content=body, headers={"Content-Type": "application/json"})
    assert (response.status_code, response.headers["content-type"]) == (status, "application/problem+json")
    assert detail in response.json()["detail"]


def test_requests_at_the_same_moment_each_get_their_own_ruling(starter):
    def act(number):
        return starter.post("/v1/next-best-action", customer_id=f"C-{1001 + number % 30}")["rulings"][0]

    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(act, range(60)))
    assert len({ruling["id"] for ruling in together}) == 60
    assert [ruling["outputs"] for ruling in together[:30]] == [act(number)["outputs"] for number in range(30)]


def test_first_messages_at_the_same_moment_share_one_conversation(starter):
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda n: starter.say("hello", conversation_id=f"race-{n // 6}"), range(36)))
    assert len({reply["conversation_id"] for reply in replies}) == 6


def test_a_policy_of_another_product_is_refused_and_having_none_is_marked(starter):
    response = starter.http.post("/v1/decisions/home_cover", json={"facts": CASH, "policy_id": "P-2008"})
    assert (response.status_code, "P-2008 is not" in response.json()["detail"]) == (422, True)
    assert starter.post("/v1/decisions/home_cover", facts=CASH, customer_id="C-1005")["no_policy"] is True


def test_the_api_describes_itself(starter):
    assert "/v1/next-best-action" in starter.http.get("/openapi.json").json()["paths"]
