"""A player that never peeks and never undoes. See `docs/difficulty.md`."""
