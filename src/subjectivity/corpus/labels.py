"""The task's labels."""

OBJ, SUBJ = "OBJ", "SUBJ"
LABELS = (OBJ, SUBJ)
UNCERTAIN = "Uncertain"  # such rows are counted, and neither trained on nor scored
