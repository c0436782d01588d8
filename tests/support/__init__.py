"""Real but tiny parts for the tests: encoders, corpora, projects and a chat server."""
