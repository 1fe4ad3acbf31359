"""Stepping through a better play. The analysis is given, so that no judge's weights matter."""

import pytest
from playwright.sync_api import expect

from tests.e2e.accessibility import violations
from tests.e2e.table import DESK, PHONE, position_after, sit_down

SIDEWAYS = PHONE | {"viewport": {"width": 740, "height": 360}}

# Klondike's deal 1, gone through once and turned over. Its stock begins JD 9H 9S AC.
DRAWS = ["d"] * 25
MISTAKE = {
    "version": 25,
    "played": ["d", "d", "t6-t0"],
    "better": ["d", "d", "d", "d", "w-f0", "t3-t4"],
    "culprit": {"version": 25, "move": "d"},
    "cost": 0.12,
    "reason": "The 7♣ could have gone on the 8♦, which would have turned up a card under it.",
    "cards": ["7C", "8D"],
}
BEST = {"version": 27, "played": ["t6-t0"], "gain": 0.07, "reason": "Well seen.", "cards": []}
ANALYSIS = {
    "accuracy": 40,
    "decisions": 25,
    "luck": -0.3,
    "chances": [{"version": 0, "chance": 0.5}, {"version": 29, "chance": 0.1}],
    "mistakes": [MISTAKE],
    "best_moments": [BEST],
}
REVIEW = {"won": False, "last_winnable": None, "auto_home": "off", "deal_verdict": "winnable"}


@pytest.fixture(scope="module")
def played(server):
    player = server.visitor().become_guest()
    game = player.start(variant="klondike", seed="1")
    with player.socket(f"/games/{game['id']}") as socket:
        socket.play(socket.receive()["game"], DRAWS + MISTAKE["played"])
    return player, player.resign(player.reload(game))


@pytest.fixture
def open_replay(open_page, played):
    def open_one(screen=PHONE, mistake=MISTAKE, review=REVIEW):
        player, game = played
        table, analysis = sit_down(open_page(**screen), player), ANALYSIS | {"mistakes": [mistake]}
        table.page.route("**/analysis", lambda route: route.fulfill(json=analysis))
        table.page.route("**/review", lambda route: route.fulfill(json=review))
        table.page.goto(f"/games/{game['id']}/replay")
        return table

    return open_one


def after(*moves):
    return position_after(" ".join([*DRAWS, *moves]), "klondike", "1")


def expect_in_view(page, *selectors):
    for selector in ("#cloth", *selectors):
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS, DESK], ids=["phone", "sideways", "desk"])
def test_the_table_and_the_words_stay_in_view_at_every_step(open_replay, screen):
    table = open_replay(screen)
    page, caption = table.page, table.page.locator("#caption")
    page.get_by_text("What the figures mean").click()  # which is at the foot of the analysis
    table.button("Move 26 −12 A mistake").click()
    expect_in_view(page, "#moment", "#step-better")
    expect(page.locator("#moment-words")).to_contain_text(MISTAKE["reason"])
    expect(page.locator("#mistake-better")).to_have_text(
        "4 draws bring up the A♣. The A♣ goes home."
    )
    expect(page.locator("#mistake-played")).to_have_text(
        "2 draws bring up the 9♥. The 4♣ goes on the 5♥."
    )
    expect(page.locator(".is-named")).to_have_count(2)
    expect(page.locator(".arrows .better")).to_have_count(1)

    table.button("Show the better line").click()
    expect(caption).to_have_text("Step 1 of 3. 4 draws bring up the A♣.")
    table.expect_cards(after("d d d d"))
    table.button("Next step").click()
    expect(caption).to_have_text("Step 2 of 3. The A♣ goes home.")
    table.expect_cards(after("d d d d w-f0"))
    table.button("Next step").click()
    expect(caption).to_have_text("Step 3 of 3. The 7♣ goes on the 8♦. That shows a new card.")
    assert table.faces()["t3"] == []  # the card that it turns is not given away
    expect(table.button("Next step")).to_be_disabled()
    expect_in_view(page, "#caption", "#moment", "#step-better")
    assert violations(page) == []

    table.button("Back to my game").click()
    table.expect_cards(after())


def test_the_keys_step_through_it_and_a_reload_keeps_the_step(open_replay):
    table = open_replay(DESK)
    page = table.page
    table.button("Move 26 −12 A mistake").press("Enter")
    table.button("Show the better line").press("Enter")
    page.keyboard.press("ArrowRight")
    page.wait_for_url("**/replay?step=25&better=2")
    page.reload()
    expect(page.locator("#caption")).to_contain_text("Step 2 of 3.")
    table.expect_cards(after("d d d d w-f0"))

    for _ in range(3):  # the third goes back past its start, and so leaves it
        page.keyboard.press("ArrowLeft")
    expect(page.locator("#moment")).to_be_hidden()
    table.button("Last step").click()
    expect(page.locator("#caption")).to_have_text("Gave up.")


def test_a_play_that_starts_before_the_culprit_is_shown_from_its_start(open_replay):
    table = open_replay(mistake=MISTAKE | {"culprit": {"version": 26, "move": "d"}})
    table.button("Move 27 −12 A mistake").click()
    table.expect_cards(after("d"))
    expect(table.page.locator("#mistake-better")).to_have_text("It starts 1 move earlier.")
    table.button("Show the better line").click()
    expect(table.page.locator("#caption")).to_have_text("The better line starts here.")
    table.expect_cards(after())


def test_a_best_moment_is_marked_and_luck_is_told_in_words(open_replay):
    table = open_replay()
    page = table.page
    expect(page.locator("#luck-words")).to_have_text("You were unlucky with the cards.")
    expect(page.locator(".chart-mark.good")).to_have_count(1)
    table.button("Move 28 +7 A good move").click()
    table.expect_cards(after("d d"))
    expect(page.locator("#moment-words")).to_contain_text("Well seen.")
    expect(page.locator(".arrows .good")).to_have_count(1)
    expect(table.button("Show the better line")).to_be_hidden()


def test_show_the_win_answers_in_view(open_replay):
    table = open_replay()
    lost = {"verdict": "unwinnable", "steps": []}
    table.page.route("**/win?*", lambda route: route.fulfill(json=lost))
    table.button("Move 26 −12 A mistake").click()
    table.button("Show the win").click()
    expect(table.page.locator("#analysis-note")).to_contain_text("From here the game was lost")
    expect_in_view(table.page, "#analysis-note")


def test_no_win_is_offered_of_a_deal_that_is_proved_to_have_none(open_replay):
    table = open_replay(review=REVIEW | {"deal_verdict": "unwinnable"})
    expect(table.page.locator("#hindsight")).to_contain_text("could not have been won")
    expect(table.button("Show the win")).to_be_hidden()
    expect(table.button("Play from here")).to_be_visible()
