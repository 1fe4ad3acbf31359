"""Puzzles: cutting them from self-play, choosing them for players, and rating both."""
