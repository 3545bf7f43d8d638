"""The database: connections, units of work and counters."""
