"""A daily's leaderboard: recording its results, counting them and reading them."""
