"""Says how sure a rate is, and whether two rates differ by more than chance."""

from typing import NamedTuple

from scipy.stats import binomtest, fisher_exact

from engine.facts.values import Json

SIGNIFICANT = 0.05


class Rate(NamedTuple):
    hits: int = 0
    tries: int = 0

    @property
    def share(self) -> float:
        return self.hits / self.tries if self.tries else 0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval."""
        if not self.tries:
            return 0, 1
        low, high = binomtest(self.hits, self.tries).proportion_ci(method="wilson")
        return float(low), float(high)

    def plus(self, is_hit: bool) -> "Rate":
        return Rate(self.hits + is_hit, self.tries + 1)


def difference(one: Rate, other: Rate) -> dict[str, Json]:
    """Compares two rates by Fisher's exact test, and says the result in a sentence."""
    p_value = float(fisher_exact([[rate.hits, rate.tries - rate.hits] for rate in (one, other)]).pvalue)
    is_significant = p_value < SIGNIFICANT
    finding = "is more than chance" if is_significant else "could be chance"
    shown = "p < 0.001" if p_value < 0.001 else f"p = {p_value:.3f}"
    return {
        "p_value": f"{p_value:.3g}",
        "significant": is_significant,
        "in_words": f"The difference {finding} ({shown}).",
    }
