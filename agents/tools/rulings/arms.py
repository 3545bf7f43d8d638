"""Says which customers a challenger serves."""

from engine.experiments import draw


def is_challenged(challenger: str, share: int, customer_id: str | None) -> bool:
    """Whether the customer is in the `share` percent that the challenger rulebook serves.

    The answer is the same on every call and every server, and a larger share keeps the customers of a smaller one.
    """
    if not customer_id:
        return False
    return draw(challenger, customer_id) % 100 < share
