"""From many articles to the share of opinion in each group, and its report."""
