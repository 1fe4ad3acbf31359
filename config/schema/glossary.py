"""What the API's words mean, with an example of each, for the OpenAPI schema.

A field is looked up as `Type.field`, and then by its name alone.
"""

from typing import Any

_CODE = "k7mq2xw9hd4rb8nz5tfc"

PATH_PARTS = {
    "id": ("A game's id.", "5f0c1a52-8e0b-4f6e-9d57-3b1c2a7e4d90"),
    "variant": ("A variant's key. Standings also take `all`.", "emperor"),
    "date": ("`today`, or a date such as 2027-03-01.", "today"),
    "month": ("A year and a month.", "2027-03"),
    "season": ("`week`, `month`, `all-time`, or one such as 2027-W09 or 2027-03.", "week"),
    "username": ("An account's name.", "player1"),
    "code": ("A race's or a league's code.", _CODE),
}

FIELDS: dict[str, tuple[str, Any]] = {
    # The table
    "down": ("How many cards are face down in a pile.", 3),
    "up": ("The face-up cards, from bottom to top.", ["7H", "6S"]),
    "foundations": ("The top card of each foundation, from `f0` on.", ["2C", *[None] * 7]),
    "stock": ("How many cards are in the stock.", 61),
    "waste": ("The waste, from bottom to top.", ["4D", "KS"]),
    "legal": ("Every legal move.", ["d", "t0-t3"]),
    "last": ("The moves that the latest step made or, after an undo, reverted.", ["t4-t1"]),
    # The score
    "home": ("How many cards are on the foundations.", 2),
    "moves": ("Draws and card moves, automatic ones too, and one for each undo.", 15),
    "undos": ("How many undos there have been.", 1),
    "elapsed_ms": ("Milliseconds on the server's clock.", 48210),
    "paused_ms": ("How much of `elapsed_ms` a practice game was put aside for.", 0),
    "under_review": ("Held off the leaderboard for a fair-play review.", False),
    "ranked": ("Whether the result counts in a daily or a race.", True),
    "assisted": ("Whether a hint was given.", False),
    "disqualified": ("Whether staff ruled against the result.", False),
    "void": ("The daily was withdrawn, or the service was down that day. It ranks nobody.", False),
    "stuck": ("Proved: no line turns a card up or gets another home.", False),
    # Variants
    "VariantView.name": ("The variant's name.", "Emperor"),
    "has_daily": ("Whether it has a daily, and so boards and standings.", True),
    "has_solver": ("Whether it has winnable deals, races and proved hints.", True),
    "cards": ("How many cards there are. The game is won when all are home.", 104),
    "piles": ("How many piles there are, from `t0` on.", 10),
    "VariantView.foundations": ("How many foundations there are, from `f0` on.", 8),
    "foundation_suits": ("The suit of each foundation.", list("CCDDHHSS")),
    "VariantView.down": ("How many cards are dealt face down to each pile.", 3),
    "VariantView.up": ("How many cards are dealt face up to each pile.", 1),
    "staircase": ("If so, pile `tN` is dealt N times `down` cards face down.", False),
    "draws": ("How many cards one draw takes, where it draws to the waste.", 1),
    "redeals": ("Whether a draw from an empty stock turns the waste over.", False),
    "accepts": ("What may go on a pile, by its top card or `empty`.", {"7H": ["6C", "6S"]}),
    # Deals
    "seed": ("What the cards are shuffled by. Null while it is secret.", "7"),
    "commitment": (
        "The SHA-256 of the seed, in hex.",
        "7902699be42c8a8e46fbbb4501726517e86b22c56a189f7625a6da49081b2451",
    ),
    "par": ("The length of the shortest winning line known.", 214),
    "solution": ("That line, with every move.", ["t5-f0", "t6-t2", "d"]),
    "DailyView.players": ("How many have started it, but for banned and deleted players.", 1204),
    # Commands and advice
    "version": ("How many steps the game has had.", 14),
    "Command.type": ("What to do.", "undo"),
    "Command.id": ("Any name for this command, which a socket's reply echoes.", "a15"),
    "Command.after": ("The `id` of the command that must have made this version.", "a14"),
    "move": ("A move: `d`, `t3-t7`, `w-f2`, or `t3-t7x4` for a run of four.", "t0-t3"),
    "rewind": ("How many undos lead back to a position proved winnable.", 3),
    "last_winnable": ("The version at which the game was last proved winnable.", 41),
    "unfinished": ("The search ran out of time. Asking again goes on with it.", False),
    "Review.played": ("The move that the player made there.", "d"),
    "Review.automatic": ("Always false: `played` is never an automatic move.", False),
    "Review.auto_home": ("The player's setting there, under which it was judged.", "always"),
    "changed_to": ("The new setting, if they changed auto home there and did not move.", "safe"),
    "better": ("A move that keeps the win.", "w-t3"),
    # Players
    "session_token": ("Send it as `X-Session-Token`.", "u0o7t1xk2q9d4m8c5w3z6r1b7n2h9f4e"),
    "username": ("The account's name.", "player1"),
    "Preferences.auto_home": ("By variant.", {"emperor": "off", "elba": "always"}),
    "name": ("A username, or for a guest `Guest 12` or `Ann (guest 12)`.", "player1"),
    "nickname": ("What a guest has chosen to be called, or empty.", "Ann"),
    "host": ("The name of the player who may start the race.", "player1"),
    "owner": ("The owner's username.", "player1"),
    # Boards
    "rank": ("From 1. Equal results share one.", 12),
    "total": ("How many are ranked.", 1130),
    "percentile": ("The share of the field that the result equals or beats.", 99.0),
    "points": ("Daily points, summed over a season.", 640),
    "ChartLine.points": ("Cards home, each time that changed.", [{"elapsed_ms": 4100, "home": 1}]),
    "reason": ("Why the result was held, if it was.", ""),
    "season": ("A week, a month, or `all-time`.", "2027-W09"),
    "Standings.variant": ("A variant, or `all`.", "emperor"),
    # Races and leagues
    "RaceView.code": ("The race's name in routes and links.", _CODE),
    "ExportedRace.code": ("The race's name in routes and links.", _CODE),
    "LeagueView.code": ("The league's permanent name in routes.", _CODE),
    "ExportedLeague.code": ("The league's permanent name in routes.", _CODE),
    "RaceView.me": ("The caller's name, if they are in the race.", "player1"),
    "rematch": ("The code of the race that follows this one.", _CODE[::-1]),
    "group": ("The code of the first race of its group, whose link is the one to pass on.", _CODE),
    "RaceView.current": ("The group's race that is on, or else its lobby or last race.", _CODE),
    "next_seat": ("Another race of the group, not yet ended, where the caller has a seat.", _CODE),
    "awaited": ("Those of the last race for whom a rematch's lobby is waiting.", ["player1"]),
    "awaits_deal": ("Whether a rematch will start as soon as a deal has been proved.", False),
    "removed": ("Whether the host freed the caller's seat.", False),
    "absent": ("Whether they have gone silent or, at the end, the race ended without them.", False),
    "ends_early_at": ("When the race will end, unless an absent player comes back.", None),
    "request_key": ("Any text. The same request with the same key makes nothing new.", "7f3a9c"),
    "invite": ("What lets someone join. The owner can renew it.", _CODE[::-1]),
    **dict.fromkeys(
        ("LeagueView.name", "NewLeague.name", "PatchedLeagueChange.name", "ExportedLeague.name"),
        ("The league's name.", "Sunday players"),
    ),
    # Any reply
    "emails": ("The account's addresses.", ["player1@example.org"]),
    "line": ("The moves that the step made.", ["t4-t1"]),
    "next": ("The address of the next page, or null on the last.", None),
    "message": ("The cause, in a player's words.", "There is nothing to undo."),
    "retry_after": ("Seconds to wait, as in the `Retry-After` header.", 2),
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
