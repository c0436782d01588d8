"""Fitting and calibrating models."""
