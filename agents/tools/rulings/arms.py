"""Says which customers a challenger serves."""

from hashlib import sha256


def is_challenged(challenger: str, share: int, customer_id: str | None) -> bool:
    """Whether the customer is in the `share` percent that the challenger rulebook serves.

    The answer is the same on every call and every server, and a larger share keeps the customers of a smaller one.
    """
    if not customer_id:
        return False
    digest = sha256(f"{challenger}\0{customer_id.strip().upper()}".encode()).digest()
    return int.from_bytes(digest[:8]) % 100 < share
