"""Simulated players, honest and not, for the fair-play checks."""
