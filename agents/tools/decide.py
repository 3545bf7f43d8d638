"""Makes a ruling for a caller, and logs it before returning it."""

from uuid import uuid4

from agents.tools.cases import Prepared, Request, prepare
from agents.tools.context import Context
from agents.tools.rulings import Asked, Ruled, rule_on
from engine.facts.values import Json
from engine.pricing.product import Product


def decide(context: Context, asked: Asked, request: Request, *, explain: bool = False) -> Ruled:
    """`asked` is a decision, or a product to quote."""
    prepared = prepare(context, asked, request)
    return log(context, asked, prepared, rule_on(context.rulebook, asked, prepared.case, explain=explain))


def log(context: Context, asked: Asked, prepared: Prepared, trial: Ruled) -> Ruled:
    about: dict[str, Json] = {key: value for key, value in prepared.subject._asdict().items() if value}
    marks = {"hypothetical": prepared.hypothetical, "no_policy": prepared.uninsured}
    ruled = trial._replace(id=str(uuid4()), about=about | {mark: True for mark, holds in marks.items() if holds})
    context.store.rulebooks.keep(context.rulebook)
    context.store.rulings.append(ruled.to_json(), prepared.case, is_quote=isinstance(asked, Product))
    return ruled
