"""Articles out of pages, office files, folders and archives."""
