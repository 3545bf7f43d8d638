"""All that chat works with on one rulebook."""

from dataclasses import dataclass
from typing import NamedTuple

from agents.phrasebook.files import Phrasebook, read_phrasebook
from agents.router.router import Router
from agents.tools.arms import is_challenged
from agents.tools.cases import Subject, resolve
from agents.tools.context import Context


@dataclass(frozen=True)
class Desk:
    context: Context
    router: Router
    phrasebook: Phrasebook
    challenger: "Challenger | None" = None

    def serving(self, subject: Subject) -> "Desk":
        """This desk, or the challenger's if the customer is one of its share."""
        is_unnamed = self.challenger and not subject.customer_id
        return self.serving_customer((resolve(self.context, subject)[0] if is_unnamed else subject).customer_id)

    def serving_customer(self, customer_id: str | None) -> "Desk":
        rival = self.challenger
        return (
            rival.desk if rival and is_challenged(rival.desk.context.rulebook.hash, rival.share, customer_id) else self
        )


class Challenger(NamedTuple):
    desk: Desk
    share: int


def open_desk(context: Context, phrasebook: Phrasebook | None = None) -> Desk:
    store = context.store
    taught = {example.text: example.target for example in store.feedback.examples("accepted")}
    router = Router(context.rulebook, store.library.embed, store.library.embed_kept, taught)
    return Desk(context, router, phrasebook or read_phrasebook(store.root))
