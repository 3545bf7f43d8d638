"""The fast path: works out a decision's outputs, and nothing else, for a case whose facts are known.

A decision is compiled, with its chain, steps and `for_each`, into closures. No Python source is made or run. Whatever
is out of the ordinary, such as a missing fact or a failure, raises an error, and the case goes to full evaluation.
"""
