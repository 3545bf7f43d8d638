"""Lists over HTTP and from stored records, with the starter's rules."""

import pytest

from tests.starter import copy_starter, serving
from tests.workspaces import rulebound, write

BILL = [{"kind": "surgery", "amount": 20_000}, {"kind": "implant", "amount": 10_000}]


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with serving(copy_starter(tmp_path_factory.mktemp("lists"))) as service:
        yield service


def settle(service, **body):
    return service.post("/v1/decisions/health_settlement", as_of="2026-12-20", **body)


def test_a_stored_claims_lines_are_settled_and_the_ruling_replays(service):
    ruling = settle(service, claim_id="CL-3012")
    assert (ruling["origins"]["lines"], ruling["outputs"]["payable"]) == ("record", "80590.91")
    assert rulebound("replay", ruling["id"], "--workspace", service.store.root).code == 0


def test_a_callers_answer_changes_one_field_of_a_stored_list(service):
    assert settle(service, claim_id="CL-3012", facts={"lines[1].days": 3})["outputs"]["payable"] == "86500.00"


def test_a_paid_claim_is_decided_as_before_though_it_has_used_up_the_limit(service, tmp_path):
    files = {
        "claims.csv": "id,customer_id,policy_id,date,status,treatment\nCL-1,C-1014,P-2021,2026-04-01,open,cataract\n"
        "CL-2,C-1014,P-2021,2026-09-01,open,cataract",
        "lines.csv": "Id;Kind;Amount\n"
        + "\n".join(f"CL-{n};{one['kind']};{one['amount']}" for n in (1, 2) for one in BILL),
    }
    root = write(tmp_path, files)
    options = ("--join", root / "lines.csv", "--workspace", service.store.root)
    assert rulebound("import", "claims", root / "claims.csv", *options).code == 0
    paid = []
    for claim in ("CL-1", "CL-2"):
        paid.append(settle(service, claim_id=claim)["outputs"]["payable"])
        change = {"status": "paid", "paid": paid[-1]}
        assert service.http.patch(f"/v1/claims/{claim}", json=change).status_code == 200
    assert paid == ["24000.00", "6000.00"]
    for day in ("2026-12-20", "2028-01-01"):
        again = (service.post("/v1/decisions/health_settlement", claim_id=c, as_of=day) for c in ("CL-1", "CL-2"))
        assert [ruling["outputs"]["payable"] for ruling in again] == paid
    new = {"treatment": "cataract", "lines": BILL}
    assert float(settle(service, policy_id="P-2021", facts=new)["outputs"]["payable"]) == 0


def test_a_bad_item_is_refused_by_its_place(service):
    response = service.http.post("/v1/quotes/motor", json={"facts": {"drivers": [{"age": 30}, {"age": -1}]}})
    assert response.status_code == 422 and "drivers[2].age" in response.text
