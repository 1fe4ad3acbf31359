"""What puzzles are cut, how fast, and how soon a rating finds a player."""
