"""What drives DVC: recipes, sweeps, submissions and new projects."""
