"""Drills: the positions in which a player went wrong, for them to try again.

A drill is no game. It is played in the client, up to the move that would show a card, and those
moves are sent as one try. So it needs no hidden card, and is in no record.
"""
