"""Work on many cases at once: batches, simulations, and the evaluation of chat and search."""
