"""Replies to one message: goes on with a form or a waiting message, or answers a new one."""
