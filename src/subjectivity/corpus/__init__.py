"""Tables, corpus folders, downloads and the audit."""
