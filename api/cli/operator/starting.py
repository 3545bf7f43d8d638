"""Makes a store ready to answer from: a published rulebook, the first records and the index."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from agents.authoring.publishing import publish, publish_nothing
from agents.tools.documents.policies import index_policies
from agents.tools.records.seed import seed_records
from agents.tools.workspace import hash_of_files
from api.cli.crm.import_ import import_warnings
from api.cli.options import FOUND_FAULTS, warn
from api.cli.signing import signature
from api.server.live import Live
from datamgr.sql.database import alone
from datamgr.store import Store
from engine.errors import RuleboundError


def started(store: Store, *, follows_files: bool = False, index: Callable[[Store], list[str]] = index_policies) -> Live:
    """Publishes the files if need be, seeds the records, indexes the policies, and gives the live rulebook.

    Replicas that start together take turns, so one fills an empty store and the others find it filled.
    """
    with alone(store.database, "start"):
        published = publication.rulebook if (publication := store.rulebooks.live()) else None
        if published is None or (follows_files and published != _hash_of_files(store)):
            outcome = publish(store, signature("At the start."), on_purpose=False)
            warn(str(outcome))
            if outcome.awaits_review and published is None:
                publish_nothing(store, signature("No rules, while the first ones await review."))
                warn("The service starts with no rules, so that they can be reviewed in the studio.")
            elif outcome.obstacles and published is None:
                raise SystemExit(FOUND_FAULTS)
        elif published != _hash_of_files(store):
            warn("The rule files differ from the published rulebook, which is served. Run `rulebound publish`.")
        live = Live(store)
        desk = live.current()
        warn(*import_warnings(seed_records(desk.context)))
    with reported():
        warn(*index(store))
    store.percentiles.warm_up(desk.context.rulebook)
    return live


def _hash_of_files(store: Store) -> str | None:
    with reported():
        return hash_of_files(store.root)
    return None


@contextmanager
def reported() -> Iterator[None]:
    """Prints a failure as a warning and goes on, for work that must not stop the service."""
    try:
        yield
    except (RuleboundError, OSError) as error:
        warn(str(error))
