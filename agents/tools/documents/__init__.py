"""Use cases that index, search and cite the policy documents."""
