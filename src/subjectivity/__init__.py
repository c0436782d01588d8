"""Tell an author's opinion (SUBJ) from factual reporting (OBJ) in news sentences."""
