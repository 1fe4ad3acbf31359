"""Opponents for races: the no-peek player's levels, at a person's pace."""
