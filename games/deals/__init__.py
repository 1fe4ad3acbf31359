"""Which deals there are to play: the dailies, and the workers' supply of proved ones."""
