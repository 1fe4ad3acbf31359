"""With the network cut, what the table shows is what happens."""

import json
import random

import pytest
from playwright.sync_api import expect

from games import rules
from tests.e2e.table import DEAL_16, DESK, Line, Table, faces_of, position_after, sit_down
from tests.support.api import ok
from tests.support.server import wait_for


class Train:
    """One browser's tabs, and the network that they share."""

    def __init__(self, context):
        self.context, self.lines, self.tables, self.is_cut = context, [], [], False

    def open(self, address):
        page = self.context.new_page()
        self.lines.append(Line(page))
        self.tables.append(Table(page).open(address))
        return self.tables[-1]

    def cut(self):
        self.is_cut = True
        for line in self.lines:
            line.cut()
        self.context.set_offline(True)
        for table in self.tables:
            expect(table.page.get_by_text("Connection lost")).to_be_visible()

    def mend(self):
        self.is_cut = False
        for line in self.lines:
            line.mend()
        self.context.set_offline(False)
        for table in self.tables:
            expect(table.page.get_by_text("Connection lost")).to_be_hidden()
            table.settle()


@pytest.fixture
def player(server):
    return server.visitor().become_guest()


@pytest.fixture
def train(open_page, player):
    return Train(sit_down(open_page(**DESK), player).page.context)


def is_waiting(table):
    return table.page.locator("#waits-for-card").is_visible()


def shown_by(table):
    """Faces are not enough: a draw of unknown cards changes none, and only makes play wait."""
    return table.faces(), is_waiting(table)


def elba_after(seed, moves):
    position, _ = rules.play_aids(position_after("", "elba", seed), rules.AutoHome.ALWAYS)
    for move in rules.parse_line(moves):
        position, _ = rules.play_aids(rules.play(position, move), rules.AutoHome.ALWAYS)
    return position


def test_undo_takes_back_a_move_with_the_card_that_auto_home_took(train):
    table = train.open("/elba/deal/87")
    table.play("d")
    train.cut()
    table.drag("t0", "t7")
    assert table.faces()["f4"][-1] == "4H"
    table.button("Undo").click()
    table.expect_cards(elba_after("87", "d"))
    train.mend()
    table.expect_position(elba_after("87", "d"))


@pytest.mark.parametrize(
    ("seed", "move", "taken", "then"),
    [("87", "t0-t7", "4H", "t4-t0"), ("68", "t2-t9", "2H", "t2-t8")],
)
def test_no_move_is_made_on_a_card_that_auto_home_has_taken(train, seed, move, taken, then):
    table = train.open(f"/elba/deal/{seed}")
    table.play("d")
    train.cut()
    table.drag(*move.split("-"))
    assert taken in table.faces()["f4"] + table.faces()["f5"]
    table.drag(*then.split("-"))
    assert is_waiting(table)
    train.mend()
    table.expect_position(elba_after(seed, f"d {move}"))
    assert table.notice.inner_text() == ""


def test_a_tap_on_a_card_that_is_still_face_down_is_answered_and_never_played(train):
    table = train.open("/klondike/deal/2")
    table.play("d")
    train.cut()
    table.click("stock")
    table.page.locator("[data-pile=w] .card").last.click()
    expect(table.page.locator("#waits-for-card")).to_be_visible()
    train.mend()
    table.expect_position(position_after("d d", "klondike", "2"))


def test_a_draw_of_unknown_cards_changes_no_face_and_every_tab_waits_for_it(train):
    tabs = [train.open("/elba/deal/1") for _ in range(2)]
    train.cut()
    tabs[1].page.keyboard.press("d")
    for table in tabs:
        expect(table.page.locator("#waits-for-card")).to_be_visible()
        assert table.faces() == faces_of(elba_after("1", ""))
    train.mend()
    for table in tabs:
        table.expect_position(elba_after("1", "d"))


def test_with_a_move_waiting_everything_answers_and_the_counts_go_on(train):
    table = train.open(DEAL_16)
    table.play("d t5-f0")
    table.button("Undo").click()
    table.settle()
    train.cut()
    table.click("t5")
    expect(table.page.locator("#moves")).to_have_text("4")
    expect(table.page.locator("#home")).to_contain_text("1")
    table.button("Hint").click()
    expect(table.notice).to_contain_text("A hint needs a connection.")
    table.drag("t1", "t0")
    expect(table.notice).to_contain_text("The 2 of spades cannot go on the 5 of clubs")
    table.give_up()
    expect(table.page.locator("#waits-for-end")).to_be_visible()
    train.mend()
    expect(table.page.get_by_role("heading", name="You got 1 of 104 cards home")).to_be_visible()


def test_each_games_unsent_moves_are_kept_and_sent_from_any_page(train, player):
    tables = [train.open(address) for address in (DEAL_16, "/emperor/deal/17")]
    train.cut()
    games = [{"id": table.game_id} for table in tables]
    for table in tables:
        table.click("stock")
        table.page.close()
    train.context.set_offline(False)
    page = train.context.new_page()
    page.wait_for_timeout(1000)  # until then, they are their own tab's to send
    page.goto("/elba/rules")
    wait_for(lambda: page.title() and [player.reload(game)["moves"] for game in games] == [1, 1])


def test_moves_that_version_2_left_unsent_are_made(train, player):
    game = player.play(player.start(seed="16"), ["d"])
    draw = {"type": "move", "move": "d", "version": 1, "id": "a"}
    grip = {"place": "t5", "index": 3, "card": "AC"}
    queue = [
        {"intent": {"type": "draw"}, "command": draw},
        {"intent": {"type": "move", "grip": grip}},
    ]
    save = json.dumps({"id": game["id"], "value": {"game": game, "queue": queue}})
    page = train.context.new_page()
    page.goto("/elba/rules")
    page.evaluate("save => localStorage['longwood-session-1-emperor-numbered'] = save", save)
    train.open(DEAL_16).expect_position(position_after("d d t5-f0"))


@pytest.mark.parametrize(
    ("variant", "auto_home"),
    [("elba", "always"), ("klondike", "safe"), ("klondike-three", "off"), ("josephine", "always")],
)
@pytest.mark.parametrize("seed", ["1", "2"])
def test_two_tabs_through_random_cuts_always_show_what_happens(
    train, player, variant, auto_home, seed
):
    ok(player.patch("/me", {"settings": {"auto_home": {variant: auto_home}}}))
    chance, aid = random.Random(f"{variant} {seed}"), rules.AutoHome(auto_home)
    tabs = [train.open(f"/{variant}/deal/{seed}") for _ in range(2)]
    start = position_after("", variant, seed)
    trail, made_offline = [rules.play_aids(start, aid)[0]], 0

    def agree():
        wait_for(lambda: shown_by(tabs[0]) == shown_by(tabs[1]), 20)
        waits = train.is_cut and is_waiting(tabs[0])
        for table in [] if waits else tabs:
            wait_for(lambda table=table: table.faces() == faces_of(trail[-1]), 20)
            assert table.notice.inner_text() == ""
        return waits

    def act(table, undoes):
        moves = rules.legal_moves(trail[-1])
        if len(trail) > 1 and (undoes or not moves):
            trail.pop()
            return table.page.keyboard.press("u")
        move = chance.choice(moves)
        trail.append(rules.play_aids(rules.play(trail[-1], move), aid)[0])
        return table.page.keyboard.press("d") if move == rules.DRAW else table.drag(*move)

    for _ in range(50):
        waits, roll, table = agree(), chance.random(), chance.choice(tabs)
        if train.is_cut and roll < (0.5 if waits else 0.1):
            train.mend()
        elif not train.is_cut and roll < 0.3:
            if chance.random() < 0.5:  # the last command arrives, and its answer does not
                for line in train.lines:
                    line.hold()
                act(table, undoes=False)
            train.cut()
        else:
            made_offline += train.is_cut
            act(table, undoes=waits or roll > 0.7)
    train.mend()
    agree()
    assert made_offline >= 5
    assert tabs[0].stored()["waste"] == list(trail[-1].waste)
