"""With the official SDK's client."""

import json

import anyio
from mcp import Client, StdioServerParameters

from api.mcp.server import mcp_server
from benchmarks.faults.stamped import stamped_workspace
from benchmarks.servers import PROGRAMS
from tests.agents.authoring.drafting.wording import PET
from tests.starter import serving
from tests.workspaces import rulebound, write


def session(server, *calls):
    """The tools by name, and then the result of each call."""

    async def talk():
        async with Client(server) as client:
            tools = {tool.name: tool for tool in (await client.list_tools()).tools}
            return [tools, *[await client.call_tool(name, arguments) for name, arguments in calls]]

    return anyio.run(talk)


def called(starter, name, **arguments):
    result = session(mcp_server(starter.live, "ada"), (name, arguments))[1]
    return result.content[0].text if result.is_error else result.structured_content


def test_the_command_serves_a_new_workspace_and_logs_its_rulings(tmp_path):
    arguments = ["mcp", "--workspace", str(stamped_workspace(tmp_path))]
    server = StdioServerParameters(command=str(PROGRAMS / "rulebound"), args=arguments)
    tools, quoted, found = session(
        server, ("quote_boat", {"customer_id": "C-1"}), ("search_documents", {"query": "renew"})
    )
    assert {"decide_part0", "quote_boat", "next_best_action"} <= tools.keys()
    assert json.loads(quoted.content[0].text) == (ruling := quoted.structured_content)
    assert (ruling["outputs"]["total"], found.structured_content["results"][0]["document"]) == ("111.10", "terms")
    assert rulebound("replay", ruling["id"], "--json", "--workspace", tmp_path).json["status"] == "same"


def test_a_tool_gives_the_ruling_that_http_does(starter):
    case = {"facts": {"peril": "burglary", "item": "cash", "loss": 800.1}, "as_of": "2026-03-01"}
    ruling, over_http = called(starter, "decide_home_payout", **case), starter.post("/v1/decisions/home_payout", **case)
    assert (
        ruling
        == over_http | {"id": ruling["id"], "by": "mcp:ada"}
        == called(starter, "get_ruling", ruling_id=ruling["id"])
    )
    advised = called(starter, "next_best_action", customer_id="C-1002", message="Complains about the exclusions")
    assert "send_voucher" in [action["name"] for action in advised["actions"]]


def test_products_are_compared_the_cheapest_first(starter):
    compared = called(starter, "compare_products", facts={"adults": [32, 45], "sum_insured": 500000})["comparison"]
    totals = [float(one["total"]) for one in compared if one["total"]]
    assert totals == sorted(totals) != [] and "motor" not in [one["product"] for one in compared]


def test_a_fact_from_records_is_neither_offered_nor_taken(starter):
    offered = session(mcp_server(starter.live, None))[0]["next_best_action"].input_schema["properties"]["facts"]
    assert "complaint_reason" in offered["properties"] and "cltv" not in offered["properties"]
    assert "Only the records" in called(starter, "next_best_action", facts={"Lifetime Value": 90000})


def test_a_refusal_names_its_cause(starter):
    assert 'Did you mean "burglary"' in called(starter, "decide_home_cover", facts={"peril": "burglery"})
    assert 'Did you mean "decide_home_cover"' in called(starter, "decide_home_covr")
    assert called(starter, "decide_home_cover", peril="fire").startswith("peril: ")


def test_a_look_up_names_nobody(starter):
    (found,) = called(starter, "look_up_customer", query="Rohan Mehta")["customers"]
    assert (found["customer_id"], "P-2004" in found["records"]) == ("C-1002", True)
    assert "mehta" not in found["records"].lower()
    assert called(starter, "outline", document=called(starter, "outline")["documents"][0])["sections"]


def test_a_customers_own_document_names_nobody(tmp_path):
    with serving(stamped_workspace(tmp_path)) as service:
        text = "# Certificate for Ines Duarte\n\n## Ines Duarte's kayak\n\nThe kayak of Ines Duarte is insured."
        file = write(tmp_path, {"ines_duarte.md": text}) / "ines_duarte.md"
        service.store.library.ingest([file], root=tmp_path / "policies", customer_id="C-1")
        found = json.dumps(called(service, "search_documents", query="kayak", customer_id="C-1")).lower()
    assert "is insured" in found and "duarte" not in found


def test_an_analysts_assistant_reads_edits_and_checks_the_draft_and_cannot_publish_it(tmp_path):
    rules = "facts: {limit: money}\ndecision: vet\nrules:\n- {id: fees, then: {limit: %s}, source: pet/wording#1.1}\n"
    files = {"policies/pet/wording.md": PET, "rules/vet.yaml": rules % 4000, "rules/settings.yaml": "min_pinned: 0"}
    with serving(write(tmp_path, files)) as service:
        server = mcp_server(service.live, "ada", is_analyst=True)
        reading = [("outline", {"document": "pet/wording"}), ("clause", {"source": "pet/wording#1.1"})]
        tools, outline, clause, file = session(server, *reading, ("read_draft", {"path": "rules/vet.yaml"}))
        assert tools.keys() == {"outline", "clause", "read_draft", "edit_draft", "check", "test", "diff"}
        standings = {one["source"]: one.get("standing") for one in outline.structured_content["sections"]}
        assert (standings["pet/wording#1.1"], standings["pet/wording#3.2"]) == ("cited", "uncited")
        assert "£4,000" in clause.structured_content["clause"]["text"]

        edit = {"path": "rules/vet.yaml", "text": rules % 9000, "version": file.structured_content["version"]}
        wording = edit | {"path": "policies/pet/wording.md"}
        calls = [("edit_draft", edit), ("edit_draft", edit), ("edit_draft", wording), ("check", {}), ("diff", {})]
        _, *edits, checked, differing = session(server, *calls)
        assert [one.is_error for one in edits] == [False, True, True]
        assert {"drift", "unreviewed"} <= {one["code"] for one in checked.structured_content["findings"]}
        assert differing.structured_content["changes"][0]["after"]["outputs"] == {"limit": "9000"}
        version = service.http.get("/console/draft").json()["version"]
        assert "unreviewed" in service.http.post("/console/publish", json={"version": version}).json()["detail"]
