"""A run moved in one go, in the games that move one card at a time."""

from playwright.sync_api import expect

from games import rules
from tests.e2e.positions import open_on_the_way_to_a_win
from tests.e2e.table import DESK, Line

# After 89 moves of Emperor, pile 10 ends 7H 6C 5H 4S, piles 3 and 5 take the 7, and two are empty.
EMPEROR = ("emperor", 0, 89)
FOUR_ACROSS = "t9-t8 t9-t7 t8-t7 t9-t8 t9-{0} t8-{0} t7-t8 t7-{0} t8-{0}"


def after(position, moves):
    return rules.replay(position, rules.parse_line(moves))


def score(table):
    game = table.settle().stored()
    return game["version"], game["moves"], game["undos"]


def test_one_drag_makes_single_moves_that_one_undo_takes_back_even_after_a_reload(
    open_page, server
):
    table, start = open_on_the_way_to_a_win(open_page(**DESK), server, *EMPEROR)
    moved = after(start, FOUR_ACROSS.format("t4"))
    table.carry("t9", "t4", size=4)
    targets = table.page.locator(".is-target")
    assert targets.evaluate_all("(all) => all.map((each) => each.dataset.pile)") == ["t2", "t4"]
    table.page.mouse.up()
    table.expect_position(moved)
    assert score(table) == (98, 98, 0)
    expect(table.announcements.locator("p")).to_have_count(1)
    expect(table.announcements).to_contain_text(
        "Moved the 7 of hearts with 3 cards on it from pile 10 to pile 5. Turned up"
    )

    table.page.evaluate("addEventListener('pagehide', () => localStorage.clear())")
    table.page.reload()  # as on another device
    table.settle().button("Undo").click()
    table.expect_position(start)
    assert score(table) == (107, 107, 9)
    expect(table.announcements).to_have_text(
        "Undid the 7 of hearts with 3 cards on it from pile 10 to pile 5."
    )
    table.button("Redo").click()
    table.expect_position(moved)
    table.page.reload()
    table.settle().button("Undo").click()
    table.expect_position(start)


def test_keys_and_clicks_make_one_too_and_it_outlasts_a_lost_connection(open_page, server):
    page = open_page(**DESK)
    line = Line(page)
    table, start = open_on_the_way_to_a_win(page, server, *EMPEROR)
    line.hold()
    page.keyboard.type("05")
    expect(table.top("t4")).to_have_attribute("data-card", "4S")
    page.keyboard.type("u")
    table.click("t9", size=4)
    expect(table.top("t2")).to_have_attribute("data-card", "4S")
    line.cut()
    line.mend()
    table.expect_position(after(start, FOUR_ACROSS.format("t2")))
    assert score(table) == (116, 116, 9)


def test_with_too_few_empty_piles_nothing_moves_and_the_table_says_how_many(open_page, server):
    table, start = open_on_the_way_to_a_win(open_page(**DESK), server, *EMPEROR)
    for target, why in [("t7", "these 4 need 3 empty piles"), ("t0", "7 of hearts cannot go")]:
        table.drag("t9", target, size=4)
        expect(table.notice).to_contain_text(why)
    table.expect_position(start)


def test_auto_home_waits_until_the_run_has_crossed(open_page, server):
    # The 6 of diamonds, in the middle of the run, could go home.
    table, start = open_on_the_way_to_a_win(open_page(**DESK), server, "deauville", 1, 178)
    table.choose(auto_home="always").drag("t5", "t9", size=4)
    moved = after(start, "t5-t7 t5-t1 t7-t1 t5-t7 t5-t9 t7-t9 t1-t7 t1-t9 t7-t9")
    table.expect_position(rules.play_aids(moved, rules.AutoHome.ALWAYS)[0])
    assert table.faces()["t9"][-4:] == ["8H", "7C", "6D", "5C"]
    table.button("Undo").click()
    table.expect_position(start)
