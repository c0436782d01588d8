"""Chat clients, the response cache and the cap on calls."""
