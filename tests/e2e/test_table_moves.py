"""Clicks, drags and keys, and what the table says back."""

import pytest
from playwright.sync_api import expect

from tests.e2e.table import DEAL_16, DESK, Table, position_after


@pytest.fixture
def table(open_page):
    return Table(open_page(**DESK))


def test_a_click_goes_home_first_then_to_a_pile_and_takes_a_card_back(table):
    table.open(DEAL_16)
    for place in ["t5", "t6", "stock", "f0"]:  # the Ace would also build on the 2 of diamonds
        table.click(place)
        table.settle()
    table.expect_position(position_after("t5-f0 t6-t2 d f0-t3"))

    table.choose(auto_home="always")
    table.play("d")
    expect(table.top("t3")).to_have_attribute("data-card", "AC")  # held, not snatched back


def test_a_double_click_does_not_play_the_card_it_turns_up(table):
    table.open(DEAL_16).top("t6").dblclick()  # its twin lies beneath it
    table.expect_position(position_after("t6-t2"))
    expect(table.notice).to_be_empty()


def test_with_autoplay_off_only_a_drag_moves_a_card(table):
    table.open(DEAL_16).choose(autoplay=False)
    table.click("t5")
    expect(table.notice).to_contain_text("Autoplay is off")
    table.play("t5-t3 d")
    table.expect_position(position_after("t5-t3 d"))


def test_a_drag_shows_where_the_card_may_land(table):
    table.open(DEAL_16).carry("t5", "t7")
    targets = table.page.locator(".is-target")
    assert targets.evaluate_all("(all) => all.map((each) => each.dataset.pile)") == [
        "f0",
        "f1",
        "t3",
    ]
    table.page.mouse.move(5, 5)
    table.page.mouse.up()
    expect(targets).to_have_count(0)
    table.expect_position(position_after(""))


def test_a_refused_move_shakes_and_says_why(table):
    table.open(DEAL_16).page.emulate_media(reduced_motion="no-preference")
    shaken = table.page.evaluate_handle(
        """() => {
            const [shaken, animate] = [[], Element.prototype.animate];
            Element.prototype.animate = function (frames, timing) {
                if (frames.translate) shaken.push(this.parentElement.dataset.card);
                return animate.call(this, frames, timing);
            };
            return shaken;
        }"""
    )
    table.drag("t0", "t1")
    expect(table.notice).to_contain_text("The 5 of clubs cannot go on the 2 of spades")
    table.click("t4")
    expect(table.notice).to_have_text("The King of spades has nowhere to go.")
    assert shaken.json_value() == ["5C", "KS"]

    table.play("t6-t2")
    table.click("t2", size=2)
    expect(table.notice).to_contain_text("cannot move with the 8 of diamonds on it")
    assert table.stored()["moves"] == 1


def test_moves_are_animated_unless_the_player_prefers_reduced_motion(table):
    def animations_after_a_draw():
        return table.page.evaluate(
            """() => {
                document.querySelector("[data-pile=stock]").click();
                return document.querySelector("#cloth").getAnimations({subtree: true}).length;
            }"""
        )

    table.open(DEAL_16)
    assert animations_after_a_draw() == 0
    table.page.emulate_media(reduced_motion="no-preference")
    assert animations_after_a_draw() > 0


def test_undo_and_redo_even_across_a_reload(table):
    table.open(DEAL_16).play("t5-f0 d t6-t2")
    table.page.reload()
    table.settle()
    for name in ["Undo"] * 3 + ["Redo"] * 2:
        table.button(name).click()
    table.expect_position(position_after("t5-f0 d"))
    table.play("d")
    expect(table.button("Redo")).to_be_disabled()


def test_a_screen_reader_hears_each_move_turned_card_and_refusal(table):
    keyboard = table.open(DEAL_16).page.keyboard
    for key in ["ArrowRight", "ArrowLeft"]:  # the first only brings out the cursor, on pile 1
        keyboard.press(key)
    expect(table.button("Pile 10: 4 of diamonds, on 3 face down")).to_be_focused()
    keyboard.press("Space")
    keyboard.press("ArrowRight")
    keyboard.press("Enter")
    table.settle()
    for key in "du":
        keyboard.press(key)
    expect(table.announcements.locator("p")).to_have_text(
        [
            "Picked up the 4 of diamonds. It can go to pile 1.",
            "Moved the 4 of diamonds from pile 10 to pile 1. Turned up the 7 of hearts in pile 10.",
            "Drew the 2 of hearts. 63 left in the stock.",
            "Undid a draw from the stock.",
        ]
    )
    keyboard.type("2f")
    expect(table.page.get_by_role("status").first).to_contain_text("needs the Ace of spades")


def test_two_keys_move_a_whole_run(table):
    table.open("/elba/deal/2").choose(auto_home="off")
    opening = "t0-t8 d d t1-t0 t7-t0 t1-t3 t1-t4 t1-t8 t1-t9"
    table.play(opening)
    table.page.keyboard.type("40")
    table.expect_position(position_after(f"{opening} t3-t9x2", "elba", "2"))


def test_elba_sends_aces_home_as_dealt(table):
    table.open("/elba/deal/1")
    table.expect_position(position_after("t4-f0", "elba", "1"))
    expect(table.announcements).to_contain_text("The Ace of clubs went home.")
