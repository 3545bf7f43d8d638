"""Makes a ruling for a caller, and logs it before returning it."""

from collections.abc import Sequence

from agents.tools.context import Context
from agents.tools.rulings.cases import Prepared, Request, prepare
from agents.tools.rulings.corrections import ENGINE
from agents.tools.rulings.ruling import Asked, Ruled, rule_with_replies
from datamgr.log.rulings import LogRow, new_id, row_of
from engine.decisions.keeping import case_to_json
from engine.facts.values import Json
from engine.pricing.product import Product


def decide(context: Context, asked: Asked, request: Request, *, explain: bool = False) -> Ruled:
    """Makes a ruling and logs it. `asked` is a decision, or a product to quote."""
    return log(context, asked, *trial(context, asked, request, explain=explain))


def trial(context: Context, asked: Asked, request: Request, *, explain: bool = False) -> tuple[Prepared, Ruled]:
    """Makes a ruling without logging it, and gives it with the case that it was made on."""
    prepared = prepare(context, asked, request)
    case, ruled = rule_with_replies(context.rulebook, context.store.outside, asked, prepared.case, explain=explain)
    return prepared._replace(case=case), ruled


def log(context: Context, asked: Asked, prepared: Prepared, tried: Ruled) -> Ruled:
    """Logs the ruling of a trial, and gives it back with its id."""
    return log_all(context, prepared, [tried], is_quote=isinstance(asked, Product))[0]


def log_all(context: Context, prepared: Prepared, trials: Sequence[Ruled], *, is_quote: bool = False) -> list[Ruled]:
    """Logs several rulings on one case, and gives them back with their ids."""
    logged, rows = as_logged(prepared, trials, context.by, is_quote=is_quote)
    context.store.rulebooks.keep(context.rulebook)
    context.store.rulings.append(rows, prepared.subject.member_id)
    return logged


def as_logged(
    prepared: Prepared, trials: Sequence[Ruled], by: str | None, *, is_quote: bool = False
) -> tuple[list[Ruled], list[LogRow]]:
    """Gives the rulings their ids, and makes the rows that must be in the log before anybody sees them."""
    about: dict[str, Json] = {key: value for key, value in prepared.subject._asdict().items() if value}
    marks = {"hypothetical": prepared.hypothetical, "no_policy": prepared.uninsured}
    about |= {mark: True for mark, holds in marks.items() if holds}
    if prepared.arm:
        about["experiment"] = prepared.arm
    if by:
        about["by"] = by
    inputs = {"engine": ENGINE, "quote": is_quote, "about": about, **case_to_json(prepared.case)}
    logged, rows = [], []
    for tried in trials:
        ruled = tried._replace(id=new_id(), about=about)
        logged.append(ruled._replace(body=ruled.to_json()))
        fired = [(part.decision, cited.rule) for part in (ruled.ruling, *ruled.ruling.steps) for cited in part.fired]
        names = (name for decision, rule in fired for name in (rule, f"{decision}.{rule}"))
        rows.append(row_of(logged[-1].to_json(), inputs, names))
    return logged, rows
