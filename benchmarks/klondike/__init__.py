"""Measures of the Klondike solver, and the players that it is set beside."""
