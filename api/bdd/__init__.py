"""The pytest plugin that runs a workspace's feature files."""
