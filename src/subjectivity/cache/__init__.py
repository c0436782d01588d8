"""Expensive work that is kept outside DVC's outs, and pretrained models."""
