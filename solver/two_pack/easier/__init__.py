"""Proving a position lost, by searching an easier game that has far fewer positions."""
