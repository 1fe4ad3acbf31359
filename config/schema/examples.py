"""What the schemas say of each part of a path, and an example of each error."""

from core.terms import CODE

PATH_PARTS = {
    "id": ("A game's id.", "5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90"),
    "game_id": ("A game's id.", "5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90"),
    "drill_id": ("A drill's id.", "9b2d6c1e-47a3-4c58-8f0d-6e1a5b7c3d24"),
    "variant": (
        "A variant's key, from an open list. Standings also take `all`.",
        "emperor",
    ),
    "date": ("`today`, or a date such as 2027-03-01.", "today"),
    "number": ("A puzzle's or a reminder's id, or a round's number.", "412"),
    "month": ("A year and a month.", "2027-03"),
    "season": ("`week`, `month`, `all-time`, or one such as 2027-W09 or 2027-03.", "week"),
    "username": ("An account's name.", "player1"),
    "code": ("The code of the race, tournament, league or other thing in the route.", CODE),
}

ERRORS = {
    "invalid": "version: expected the game's version, a whole number.",
    "login_required": "Your session has ended. Sign in again.",
    "forbidden": "That has to wait until your attempt has ended.",
    "not_found": "There is nothing at that address.",
    "stale_version": "The game has changed since that was sent.",
    "game_over": "This game is over.",
    "full": "This race is full.",
    "already_started": "This race has already started.",
    "would_unrank": "A hint takes this game off the leaderboard.",
    "too_large": "A message may be at most 16 KiB.",
    "illegal_move": "Only a King can fill an empty pile.",
    "nothing_to_undo": "There is nothing to undo.",
    "too_many_steps": "This game has had its 5,000 steps. All that is left is to resign.",
    "rate_limited": "Too many commands. Wait a moment.",
    "not_ready": "The solver is still proving today's Emperor deal winnable.",
    "unavailable": "Longwood is unavailable. Try again shortly.",
}
