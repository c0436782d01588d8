"""Copies of a model that run without torch."""
