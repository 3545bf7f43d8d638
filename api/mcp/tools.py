"""The tools that an MCP client is offered, with schemas from the workspace's declarations.

The client is a model. It cannot give a fact that only records may, and customers' names are masked for it.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import partial
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from agents.chat.answers.blocks import as_text
from agents.chat.answers.records import profile
from agents.chat.desk import Desk
from agents.llm.masking import Mask
from agents.llm.schemas import schema_of, tool_names
from agents.tools.documents.leads import leads_for
from agents.tools.records.look_up import look_up
from agents.tools.rulings.compare import compare
from agents.tools.rulings.decide import decide
from agents.tools.topics import Topic
from api.http.protocol.bodies import ActionBody, Body, CaseBody, Id, RulingBody, Text
from datamgr.documents.library import MOST_HITS
from datamgr.documents.values import Hit
from engine.errors import InputError, NotFoundError, nearest
from engine.pricing.product import Product

Result = Mapping[str, Any]


class Tool(NamedTuple):
    name: str
    description: str
    arguments: type[Body]
    run: Callable[[Desk, Any], Result]
    topics: Sequence[Topic] = ()
    """The topics whose facts it takes. A tool that has any makes rulings, and so writes to the log."""
    writes: bool = False
    """Whether it changes the draft."""

    def schema(self) -> dict[str, Any]:
        schema = self.arguments.model_json_schema()
        facts = {name: fact for topic in self.topics for name, fact in {**topic.facts, **topic.objects}.items()}
        givable = {name: schema_of(fact) for name, fact in facts.items() if not fact.from_records_only}
        about = "Only what you were told. Leave out what you do not know: the ruling says if it matters."
        if self.topics:
            schema["properties"]["facts"] = {"type": "object", "description": about, "properties": givable}
        return schema


class _Advice(CaseBody):
    message: Text | None = Field(None, description="What the customer said.")
    channel: Id | None = None


class _Person(Body):
    query: Text = Field(description="A customer's id, full name or e-mail address, or the id of a policy or claim.")


class _Search(Body):
    query: Text = Field(description="The question, in the words that a policy would use.")
    product: Id | None = None
    document: Id | None = None
    section: Id | None = Field(None, description="A number or heading from the outline.")
    customer_id: Id | None = Field(None, description="To search this customer's own documents too.")
    k: Annotated[int, Field(ge=1, le=MOST_HITS)] = 5


class _Document(Body):
    document: Id | None = None


class _Logged(Body):
    ruling_id: Id


def tools_of(desk: Desk) -> Iterator[Tool]:
    for name, topic in tool_names(desk.router.topics.values()).items():
        if topic.intent == "next_best_action":
            yield Tool(name, topic.title, _Advice, _advise, [topic])
        else:
            about = f"The premium of {topic.title}." if topic.intent == "quote" else topic.title
            yield Tool(name, about, RulingBody, partial(_rule, topic), [topic])
    if len(products := desk.router.topics.products) > 1:
        about = "The premiums of the products that take all these facts, the cheapest first."
        yield Tool("compare_products", about, CaseBody, _compare, products)
    yield Tool("look_up_customer", "A customer's id, policies, claims and contacts.", _Person, _look_up)
    yield Tool(
        "search_documents", "Passages of the policy documents. They explain, and never decide.", _Search, _search
    )
    yield Tool("outline", "The sections of a document. With none, the names of the documents.", _Document, _outline)
    yield Tool("get_ruling", "A logged ruling, by its id.", _Logged, _logged)


def _rule(topic: Topic, desk: Desk, given: RulingBody) -> Result:
    context = desk.serving(given.subject).context
    rulebook = context.rulebook
    asked = rulebook.product(topic.name) if topic.intent == "quote" else rulebook.decision(topic.name)
    return decide(context, asked, given.request(rulebook, asked), explain=given.explain).to_json()


def _advise(desk: Desk, given: _Advice) -> Result:
    return ActionBody(**vars(given)).advice(desk)


def _compare(desk: Desk, given: CaseBody) -> Result:
    context = desk.serving(given.subject).context
    rulebook, request = context.rulebook, given.request(context.rulebook)
    fitting: list[Product] = [p for p in rulebook.products.values() if request.facts.keys() <= {*rulebook.inputs(p)}]
    if not fitting:
        raise InputError(f"No product takes all of: {', '.join(request.facts)}. Quote each by itself.")
    compared = compare(context, [(product, decide(context, product, request)) for product in fitting], request)
    rulings = [one.quote.to_json() for one in compared if one.quote]
    return {"comparison": [one.to_json() for one in compared], "rulings": rulings}


def _look_up(desk: Desk, given: _Person) -> Result:
    records, named = desk.context.store.records, look_up(desk.context, given.query)
    owners = [*(one.customer_id for one in named.policies), *(one.customer_id for one in named.claims)]
    ids = owners or [customer.id for customer in named.customers] or [records.history(given.query).customer.id]
    found = []
    for customer_id in dict.fromkeys(ids):
        lines = as_text(profile(desk.composer(), records.history(customer_id)))
        found.append({"customer_id": customer_id, "records": Mask(records, customer_id).over([lines])[0]})
    return {"customers": found}


def _search(desk: Desk, given: _Search) -> Result:
    store = desk.context.store
    leads = leads_for(desk.context.rulebook, given.query)
    hits = store.library.search(given.query, leads=leads, **given.model_dump(exclude={"query"}))
    own = {document.name for document in store.library.documents() if document.customer_id}

    def masked(hit: Hit) -> Result:
        fields = {name: value for name, value in asdict(hit).items() if isinstance(value, str)}
        texts = Mask(store.records, given.customer_id).over([*fields.values(), *hit.path])
        return asdict(hit) | dict(zip(fields, texts, strict=False)) | {"path": texts[len(fields) :]}

    return {"results": [masked(hit) if hit.document in own else asdict(hit) for hit in hits]}


def _outline(desk: Desk, given: _Document) -> Result:
    library = desk.context.store.library
    names = [document.name for document in library.documents() if document.is_for(None)]
    if given.document is None:
        return {"documents": names}
    if given.document not in names:
        raise NotFoundError(f"There is no such document.{nearest(given.document, names)}")
    return {"sections": [{"section": s.reference, "title": s.title} for s in library.text(given.document).sections[1:]]}


def _logged(desk: Desk, given: _Logged) -> Result:
    return desk.context.store.rulings.get(given.ruling_id).to_json()
