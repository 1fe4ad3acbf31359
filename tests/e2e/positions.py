"""Tables in the middle of a game, reached over the socket."""

from games import rules
from tests.e2e.table import sit_down
from tests.support.deals import winning_deal


def open_after(page, server, variant, seed, moves):
    """With auto home off. Returns the table and its position."""
    player = server.visitor().become_guest()
    player.patch("/me", {"settings": {"auto_home": {variant: "off"}}})
    game = player.start(variant=variant, seed=seed)
    with player.socket(f"/games/{game['id']}") as socket:
        opening = socket.receive()["game"]
        if moves:
            socket.play(opening, moves)
    start = rules.deal(rules.VARIANTS[variant], seed)
    position = rules.replay(start, map(rules.parse_move, moves))
    return sit_down(page, player).open(f"/games/{game['id']}"), position


def open_on_the_way_to_a_win(page, server, variant, which, length):
    seed, moves = winning_deal(variant, which)
    return open_after(page, server, variant, seed, moves[:length])
