"""The task's labels."""

OBJ, SUBJ = "OBJ", "SUBJ"
LABELS = (OBJ, SUBJ)
