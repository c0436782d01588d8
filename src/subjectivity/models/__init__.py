"""Classifiers, and the saved model that wraps any of them."""
