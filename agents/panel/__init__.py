"""A panel of model personas that argues a referred case. It recommends; the rules decide and price."""
