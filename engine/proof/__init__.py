"""Proofs about a rulebook: gaps, overlaps and dead rules, each with facts that show it."""
