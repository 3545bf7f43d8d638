"""Which tools the model is offered for each intent, and the HTTP look-ups that a workspace declares."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from engine.errors import MistakeError, nearest
from engine.findings import Findings
from engine.tree import Entries, entries_of, items_of, text_of

SHIPPED_TOOLS = Path(__file__).with_name("tools.yaml")
QUERY = "{query}"
OTHER = "other_request"
"""The tool for a message that no other fits. It is always offered, since the model must call one."""
REQUEST = "propose_request"
"""The tool for what a caller wants done. It is always offered too."""
BUILT_IN = (
    "decisions",
    "quotes",
    "compare_products",
    "next_best_action",
    "look_up_customer",
    "search_documents",
    "search_section",
    "outline",
    "drop_passage",
)
_TOPIC_PREFIXES = ("decide_", "quote_")
_OWN_SECRETS = ("RULEBOUND_", "OPENAI_", "AZURE_", "OTEL_", "PG", "POSTGRES_")


@dataclass(frozen=True)
class LookUp:
    """An HTTP GET that a workspace offers to the model as a tool."""

    description: str
    url: str
    key_header: str
    key_variable: str | None
    """The environment variable that holds the header's value, so that no key is in a file."""


@dataclass(frozen=True)
class Toolset:
    """The names of the tools for each intent, and the declared look-ups."""

    intents: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    look_ups: Mapping[str, LookUp] = field(default_factory=dict)

    def overlaid(self, file: Entries, findings: Findings) -> "Toolset":
        """This toolset with a tools file laid over it. Mistakes in the file are added to `findings`."""
        file = file.with_keys(("intents", "look_ups"), findings)
        look_ups, intents = dict(self.look_ups), dict(self.intents)
        for name, node in file.section("look_ups"):
            with findings.at(node.at):
                look_ups[name] = _look_up(name, entries_of(node), findings)
        known = [*BUILT_IN, *file.section("look_ups").entries]
        listed = file.section("intents")
        for intent, node in listed.with_keys(intents, findings) if intents else listed:
            intents[intent] = tuple(text_of(item) for item in items_of(node))
            for name in intents[intent]:
                if name not in known and not name.startswith(_TOPIC_PREFIXES):
                    findings.add("bad_value", node.at, f'No tool is called "{name}".{nearest(name, known)}')
        # A look-up that no list names serves the questions that no rule decides.
        unlisted = [name for name in look_ups if not any(name in tools for tools in intents.values())]
        intents |= {intent: (*intents[intent], *unlisted) for intent in ("wording", "out_of_scope")}
        return Toolset(intents, look_ups)


def _look_up(name: str, entries: Entries, findings: Findings) -> LookUp:
    entries = entries.with_keys(("description", "url", "key_header", "key_variable"), findings)
    is_taken = name in (*BUILT_IN, OTHER, REQUEST) or name.startswith(_TOPIC_PREFIXES)
    if is_taken or not re.fullmatch(r"[A-Za-z]\w{0,63}", name, re.ASCII):
        raise MistakeError("bad_value", f'"{name}" cannot name a look-up. Use letters and _, as in web_search.')
    url = text_of(entries["url"]).strip()
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or "{" in parts.netloc or QUERY not in parts.query:
        raise MistakeError("bad_value", f"A look-up's url is http or https, with {QUERY} after its ?.")
    header, variable = entries.text("key_header") or "Authorization", entries.text("key_variable")
    if variable and variable.upper().startswith(_OWN_SECRETS):
        raise MistakeError("bad_value", f"{variable} is the service's own. Give the look-up a variable for its key.")
    return LookUp(text_of(entries["description"]), url, header, variable)
