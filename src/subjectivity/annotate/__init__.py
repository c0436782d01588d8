"""Guidelines in, and a language model's score for each sentence out."""
