# Its scenarios need the manual, which test_metromile.py links into a copy of the workspace.
collect_ignore = ["metromile"]
