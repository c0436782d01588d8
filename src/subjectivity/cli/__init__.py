"""The `subjectivity` command."""
