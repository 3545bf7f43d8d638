"""Serves the tools on the MCP SDK, from the published rulebook."""

import json
from collections.abc import Iterator, Mapping
from importlib.metadata import version
from typing import Any

import orjson
from anyio.to_thread import run_sync
from mcp import types
from mcp.server import Server
from pydantic import ValidationError

from agents.authoring.studio.studio import Studio
from agents.chat.desk import Desk
from api.http.protocol.exact_json import exact_json
from api.mcp.analyst_tools import analyst_tools
from api.mcp.tools import Tool, tools_of
from api.server.caller import CALLER
from api.server.live import Live
from datamgr.access.keys import Caller
from datamgr.sql.database import OUTAGES
from engine.errors import NotFoundError, RuleboundError, nearest

_INSTRUCTIONS = (
    "An insurer's rules and rates. Never state a verdict, a price or an action that no ruling gave, and work out none "
    "yourself. Where a ruling's status is needs_facts, ask the questions in its needs. Documents only explain."
)
_FOR_AN_ANALYST = (
    "An insurer's draft of its rules. Read a clause before you write its rule, and cite it as the rule's source. Write "
    "a scenario for each rule from the clause's own words. Then check and test. Only the analyst can accept or publish."
)


def mcp_server(live: Live, user: str | None, *, is_analyst: bool = False) -> Server[Any]:
    caller = Caller(f"mcp:{user}" if user else "mcp", frozenset({"analyst" if is_analyst else "agent"}))
    studio = Studio(live.store)

    def offered(desk: Desk) -> Iterator[Tool]:
        return analyst_tools(studio, caller) if is_analyst else tools_of(desk)

    def listed() -> list[types.Tool]:
        return [
            types.Tool(
                name=tool.name,
                description=tool.description,
                input_schema=tool.schema(),
                annotations=types.ToolAnnotations(
                    read_only_hint=not (tool.topics or tool.writes), destructive_hint=False
                ),
            )
            for tool in offered(live.current())
        ]

    def called(name: str, arguments: Mapping[str, Any]) -> types.CallToolResult:
        CALLER.set(caller)
        try:
            desk = live.current()
            tools = {tool.name: tool for tool in offered(desk)}
            if name not in tools:
                raise NotFoundError(f"There is no such tool.{nearest(name, tools)}")
            given = tools[name].arguments.model_validate(exact_json(json.dumps(arguments)))
            result = orjson.dumps(tools[name].run(desk, given)).decode()
        except ValidationError as error:
            return _refusal("\n".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}." for e in error.errors()[:20]))
        except RuleboundError as error:
            return _refusal(str(error))
        except OUTAGES:
            return _refusal("The database cannot be reached, so no ruling was made. Try again.")
        finally:
            if not live.store.library.index.is_shared:
                live.store.library.close()  # A server that starts meanwhile needs the embedded index.
        return types.CallToolResult(content=[types.TextContent(text=result)], structured_content=json.loads(result))

    async def list_tools(*_: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=await run_sync(listed))

    async def call_tool(_: object, call: types.CallToolRequestParams) -> types.CallToolResult:
        return await run_sync(called, call.name, call.arguments or {})

    own_version, instructions = version("rulebound"), _FOR_AN_ANALYST if is_analyst else _INSTRUCTIONS
    return Server(
        "rulebound", version=own_version, instructions=instructions, on_list_tools=list_tools, on_call_tool=call_tool
    )


def _refusal(reason: str) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=reason)], is_error=True)
