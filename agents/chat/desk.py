"""All that chat works with on one rulebook."""

from dataclasses import dataclass

from agents.phrasebook.files import Phrasebook, read_phrasebook
from agents.router.router import Router
from agents.tools.context import Context


@dataclass(frozen=True)
class Desk:
    context: Context
    router: Router
    phrasebook: Phrasebook


def open_desk(context: Context, phrasebook: Phrasebook | None = None) -> Desk:
    store = context.store
    taught = {example.text: example.target for example in store.feedback.examples("accepted")}
    router = Router(context.rulebook, store.library.embed, store.library.embed_kept, taught)
    return Desk(context, router, phrasebook or read_phrasebook(store.root))
