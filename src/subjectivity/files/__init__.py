"""Tables in and out, and writing whole or not at all."""
