import pytest

from engine.findings import FindingsError
from tests.workspaces import rulebook_of

REQUEST = """
    facts: {{new_address: text, cltv: {{type: number, origin: record}}, passed: boolean}}
    request: change_address
    collect: [{collect}]
    route: {{queue: admin, link: "{link}"}}
"""


def request(collect="new_address", link="https://crm.example/{customer_id}?to={new_address}"):
    return rulebook_of({"rules/a.yaml": REQUEST.format(collect=collect, link=link)}).request("change_address")


def test_what_a_caller_says_cannot_change_where_a_link_leads():
    values = {"customer_id": "../admin", "new_address": "x&role=admin#"}
    assert request().link_for(values) == "https://crm.example/..%2Fadmin?to=x%26role%3Dadmin%23"


def test_a_fact_that_is_not_declared_is_collected_as_text():
    read = request("new_address, moving_date, policy_id")
    assert ([fact.type for fact in read.collect], read.undeclared) == (["text", "text"], ("moving_date",))
    assert read.needs_policy


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ({"link": "javascript:alert(1)"}, "starts with https://"),
        ({"link": "https://{new_address}/"}, "in its host"),
        ({"link": "https://crm.example/{customer}"}, 'Did you mean "customer_id"?'),
        ({"collect": "cltv"}, "Only the records can give cltv"),
    ],
)
def test_a_mistake_in_a_request_is_named(written, cause):
    with pytest.raises(FindingsError) as raised:
        request(**written)
    assert cause in str(raised.value)


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("identity_check: {decision: who_calls, accept: {passed: yes}}", 'Did you mean "who_called"?'),
        ("identity_check: {decision: who_called}", "needs the result that passes"),
        ("identity_check: {decision: who_called, accept: {passed: perhaps}}", "is not a value of passed"),
        ("identity_check: {decision: who_called, accept: {passed: yes}, products: [helth]}", 'Did you mean "health"?'),
        ("roles: {premum: [price]}", 'Did you mean "premium"?'),
    ],
)
def test_a_mistake_in_a_setting_is_named(setting, cause):
    rules = "facts: {passed: boolean}\ndecision: who_called\nproduct: health\nrules: [{then: {passed: yes}}]"
    with pytest.raises(FindingsError) as raised:
        rulebook_of({"rules/a.yaml": rules, "rules/settings.yaml": setting})
    assert cause in str(raised.value)
