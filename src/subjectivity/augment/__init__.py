"""Style-based augmentation of the training split."""
