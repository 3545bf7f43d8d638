"""What chat says and which tools it offers: files that ship with Rulebound, and a workspace's chat/ laid over them."""
