"""`Detector`, and what runs it over tables, folders and collections."""
