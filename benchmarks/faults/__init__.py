"""Trials of faults. Each is run as `python -m benchmarks.faults.NAME`, and fails where a promise is broken."""
