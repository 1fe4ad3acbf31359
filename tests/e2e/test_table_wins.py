"""A whole game of each headline variant through the page, each by another means."""

import time
from itertools import count

from playwright.sync_api import expect

from games import rules
from tests.e2e.table import DESK, PHONE, Table, autoplay_move, position_after
from tests.support.deals import winning_deal


def until_auto_complete(variant, which):
    """A seed, each move to make with whether a click makes it, and the moves in all."""
    seed, moves = winning_deal(variant, which)
    position, line = position_after("", variant, seed), []
    while not rules.can_complete(position):
        move = rules.parse_move(moves[len(line)])
        line.append((move, move == autoplay_move(position, move.source, move.size)))
        position = rules.apply(position, move)
    return seed, line, len(line) + 104 - position.home


def expect_win(table, moves):
    result = table.page.get_by_role("dialog", name="You won")
    expect(result.locator("#result-moves")).to_have_text(str(moves))
    assert [table.faces()[place][-1][0] for place in rules.FOUNDATIONS] == ["K"] * 8
    assert table.stored()["status"] == "won"
    return result


def test_elba_is_won_by_mouse_and_finished_by_auto_complete(open_page):
    seed, line, moves = until_auto_complete("elba", 1)
    table = Table(open_page(**DESK)).open(f"/elba/deal/{seed}").choose(auto_home="off")
    for move, is_click in line[:-1]:
        if is_click and move != rules.DRAW:
            table.click(move.source, move.size)
            table.settle()
        else:
            table.play(str(move))

    table.page.emulate_media(reduced_motion="no-preference")
    table.play(str(line[-1][0]))
    table.page.wait_for_function("() => document.getAnimations().length >= 104")
    expect_win(table, moves)


def test_deauville_is_won_by_touch_and_the_win_outlives_turning_the_phone(open_page):
    seed, line, moves = until_auto_complete("deauville", 0)
    table = Table(open_page(**PHONE)).open(f"/deauville/deal/{seed}")
    screen = table.page.context.new_cdp_session(table.page)
    clock = count(time.time(), 0.35)  # slow enough that no two taps are a double tap

    def touch(kind, *points):
        fingers = [{"x": x, "y": y} for x, y in points]
        event = {"type": kind, "touchPoints": fingers, "timestamp": next(clock)}
        screen.send("Input.dispatchTouchEvent", event)

    for move, is_tap in line:
        start, end = table.points("stock", "w") if move == rules.DRAW else table.points(*move)
        touch("touchStart", start)
        if not is_tap:
            touch("touchMove", end)
        touch("touchEnd")
        table.settle()

    result = expect_win(table, moves)
    assert table.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    table.page.set_viewport_size({"width": 740, "height": 360})
    expect(result.get_by_role("heading")).to_be_in_viewport()


def test_emperor_is_won_by_keyboard(open_page):
    seed, line, moves = until_auto_complete("emperor", 0)
    table = Table(open_page(**DESK)).open(f"/emperor/deal/{seed}")
    for move, _ in line:
        table.press(move)

    expect_win(table, moves)
    expect(table.announcements).to_contain_text("You won.")
