"""The whole params schema, and every path that a stage reads or writes."""
