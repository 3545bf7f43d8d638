"""Prices: rate grids, formula workbooks, adjustments and tax."""
