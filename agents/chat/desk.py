"""The desk holds everything that chat needs in order to work on one rulebook."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from agents.chat.answers.figures import Figures, read_locale
from agents.chat.answers.phrasebook.files import Phrasebook, read_phrasebook
from agents.chat.answers.rulings import Composer
from agents.chat.understanding.intent.router import Router
from agents.chat.understanding.uncited import prepare_exclusions
from agents.tools.context import Context
from agents.tools.rulings.arms import is_challenged
from agents.tools.rulings.cases import Subject, resolve
from engine.rulebook import Rulebook
from engine.settings import Trust


@dataclass(frozen=True)
class Desk:
    """A rulebook with its store, its router and its phrasebook, ready to answer messages."""

    context: Context
    router: Router
    phrasebook: Phrasebook
    challenger: "Challenger | None" = None
    own_trust: Trust | Literal["listed"] | None = None
    """The trust setting to use in place of the rulebook's.

    Scenarios use `listed`, since they must give the same result on any machine.
    """
    is_rehearsal: bool = False
    """Whether this is a scenario or a measurement, in which no complaint is added to the customer's records."""

    @property
    def trust(self) -> Trust | Literal["listed"]:
        return self.own_trust or self.context.rulebook.settings.trust

    def prepare(self) -> None:
        """Loads the models and indexes now, so that the first message does not wait for them."""
        self.router.prepare()
        products = {name for topic in self.router.topics.open for name in topic.products}
        prepare_exclusions(self.context, products, self.router.paraphrases)
        self.context.store.entailment.get()

    def composer(self, locale_name: str | None = None) -> Composer:
        return composer_for(self.context.rulebook, self.phrasebook, locale_name)

    def for_caller(self, name: str | None) -> "Desk":
        """The same desk, acting in the name of this caller of the API."""
        rival = self.challenger and self.challenger._replace(desk=self.challenger.desk.for_caller(name))
        return replace(self, context=replace(self.context, by=name), challenger=rival) if name else self

    def serving(self, subject: Subject) -> "Desk":
        """The desk that serves this subject: this one, or the challenger's if the customer is in its share."""
        if self.challenger and not subject.customer_id:
            subject = resolve(self.context, subject).subject
        return self.serving_customer(subject.customer_id)

    def serving_customer(self, customer_id: str | None) -> "Desk":
        rival = self.challenger
        if rival and is_challenged(rival.desk.context.rulebook.hash, rival.share, customer_id):
            return rival.desk
        return self


class Challenger(NamedTuple):
    """The desk of another rulebook, which is being tried on a share of the customers."""

    desk: Desk
    share: int


def composer_for(rulebook: Rulebook, phrasebook: Phrasebook, locale_name: str | None = None) -> Composer:
    locale = read_locale(locale_name) if locale_name else None
    phrases = phrasebook.phrases(str(locale) if locale else None)
    return Composer(rulebook, Figures(phrases, locale, rulebook.settings.currency))


def open_desk(context: Context, phrasebook: Phrasebook | None = None) -> Desk:
    store = context.store
    taught = {example.text: example.target for example in store.feedback.examples("accepted")}
    router = Router(context.rulebook, store.library.cache, store.library.embed, store.library.embed_kept, taught)
    return Desk(context, router, phrasebook or read_phrasebook(store.root))
