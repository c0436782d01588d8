"""Normalising, sentence borders, quotations and language."""
