"""Reads rule files; decides, prices, proves and runs scenarios. No SQL, HTTP, model or clock."""
