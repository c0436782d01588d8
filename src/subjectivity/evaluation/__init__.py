"""Intervals, error analysis, plots and the report."""
