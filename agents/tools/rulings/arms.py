"""Says which customers a challenger serves."""

from hashlib import sha256


def is_challenged(challenger: str, share: int, customer_id: str | None) -> bool:
    """The same for a customer on every call and every server, and a larger share keeps those of a smaller one."""
    if not customer_id:
        return False
    return int.from_bytes(sha256(f"{challenger}\0{customer_id.strip().upper()}".encode()).digest()[:8]) % 100 < share
