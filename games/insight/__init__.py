"""Telling skill from luck, and both from foreknowledge. See `docs/playing/analysis.md`.

Nothing here touches the database. Web processes use only `explaining` and what it imports, since
the rest loads Numba.
"""
