"""What the desk does in a call besides ruling: requests, claims, policy details, the identity check and the wrap-up."""
