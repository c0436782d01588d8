"""Per-script text normalisation."""
