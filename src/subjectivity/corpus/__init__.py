"""Sources, downloads, labels, splits and the audit."""
