"""Chooses where a batch runs: on this machine, or on a Dask cluster."""

from agents.analysis.batches.spreading import Spread, here
from engine.errors import UnavailableError


def spread_over(scheduler: str | None, otherwise: Spread = here) -> Spread:
    """The way to run chunks: on the Dask scheduler at this address, or `otherwise` if none is given."""
    if scheduler is None:
        return otherwise
    try:
        from agents.analysis.batches.cluster import Cluster
    except ModuleNotFoundError:
        raise UnavailableError(
            "--scheduler needs Dask. Install Rulebound with its extra: pip install '.[dask]'"
        ) from None
    return Cluster(scheduler)
