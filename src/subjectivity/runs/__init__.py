"""Params, recipes, sweeps and submissions: everything that knows of DVC."""
