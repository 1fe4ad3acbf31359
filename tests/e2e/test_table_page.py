"""Around the cards: dealing, settings, hints, dailies, the result and the replay."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.table import DEAL_16, DESK, Line, Table, position_after, sit_down
from tests.support.server import wait_for

SOLVER_MS = 120_000  # a worker may have to compile the solver first


@pytest.fixture
def table(open_page):
    return Table(open_page(**DESK))


@pytest.fixture
def signed_in(open_page, server):
    player = server.visitor().sign_up()
    server.wait_for_daily("emperor")
    return sit_down(open_page(**DESK), player)


def from_menu(table, name):
    table.button("Deal options").click()
    table.page.get_by_role("dialog", name="Deal options").get_by_role("button", name=name).click()


def test_new_deal_by_number_restart_and_winnable(table):
    page, name = table.page, table.page.locator("#deal-name")
    first = table.open("/josephine/deal/1").game_id
    table.button("Deal options").click()
    page.get_by_label("Deal by number").fill(" 53 ")
    page.keyboard.press("Enter")
    expect(page).to_have_url("/josephine/deal/53")
    assert table.stored(first)["status"] == "resigned"
    table.play("t8-f4 d")
    table.expect_position(position_after("t8-f4 d", "josephine", "53"))

    from_menu(table, "Restart")
    page.get_by_role("alertdialog").get_by_role("button", name="Restart").press("Enter")
    expect(name).to_have_text("Deal 53 again")
    expect(page).to_have_url("/josephine/deal/53")
    table.expect_position(position_after("", "josephine", "53"))

    table.button("Deal options").click()
    page.get_by_role("switch", name="Winnable").check()
    table.button("Deal").click()
    expect(name).to_have_text("Winnable", timeout=SOLVER_MS)


def test_a_guests_settings_are_kept_on_the_server(table, open_page):
    table.open(DEAL_16).choose(theme="dark", large_print=True, left_handed=True, auto_home="safe")
    other = Table(open_page(**DESK))
    other.page.context.add_cookies(table.page.context.cookies())
    other.open("/emperor").expect_position(position_after("t5-f0"))
    expect(other.page.locator("html[data-theme=dark][data-large-print]")).to_be_attached()
    stock, foundation = other.points("stock", "f0")
    assert stock[0] < foundation[0]


def test_a_guest_is_asked_to_sign_up_for_the_daily(table):
    table.page.goto("/elba/daily")
    link = table.root.get_by_role("link", name="Sign up")
    expect(link).to_have_attribute("href", "/accounts/signup/?next=%2Felba%2Fdaily")


def test_the_page_says_what_it_waits_for_and_then_deals(signed_in):
    not_ready = {"error": {"code": "not_ready", "message": "Today's deal is being proved."}}
    signed_in.page.clock.install()
    signed_in.page.route(
        "**/games", lambda route: route.fulfill(status=503, json=not_ready), times=1
    )
    signed_in.page.goto("/emperor/daily")
    expect(signed_in.root).to_contain_text("Today's deal is being proved.")
    signed_in.page.clock.run_for(3000)
    expect(signed_in.page.locator("[data-card]")).to_have_count(10)


def test_giving_up_a_daily_asks_first_then_gives_rank_review_and_share_text(signed_in, server):
    solution = server.daily("emperor")
    page = signed_in.page
    page.clock.install()
    signed_in.open("/emperor/daily").play(" ".join(solution[:3]))
    signed_in.button("New deal").click()
    signed_in.button("Keep playing").click()
    assert signed_in.stored()["status"] == "playing"

    from_menu(signed_in, "Give up")
    page.get_by_role("alertdialog").get_by_role("button", name="Give up").click()
    result = page.locator("#result")
    expect(result).to_contain_text(re.compile(r"You are (the first to finish|\w+ of \d+)"))
    signed_in.ask_how_it_went()
    expect(result).to_contain_text("After 3 moves the game could still be won.", timeout=SOLVER_MS)
    expect(result.get_by_role("img", name=re.compile("Cards home.*Still winnable"))).to_be_visible()

    signed_in.button("Share").click()
    expect(page.locator("#shared-text")).to_have_text(
        re.compile(
            r"^Longwood solitaire · Emperor daily, \d+ \w+ \d{4}\s\S+\s\d of 104 home in "
            r"\d moves?, "
            r"\d+:\d\d, no undos\s(The last went home after .*\s)?"
            r"Rank \d+ of \d+( · Accuracy \d+)?\shttp://\S+/results/\S+$"
        )
    )
    page.clock.fast_forward("24:00:00")
    expect(result.get_by_text("A new daily is open.")).to_be_visible()


def test_a_hint_in_a_daily_asks_first_and_can_be_played(signed_in):
    signed_in.open("/emperor/daily").button("Hint").click()
    signed_in.button("Keep playing").click()
    assert signed_in.stored()["ranked"]

    signed_in.button("Hint").click()
    signed_in.button("Take the hint").click()
    expect(signed_in.notice).to_contain_text("leads to a win")
    expect(signed_in.page.locator(".card.is-hinted")).to_have_count(1)
    expect(signed_in.page.locator("#deal-name")).to_contain_text("unranked")
    signed_in.button("Play it").click()
    assert signed_in.settle().stored()["moves"] == 1
    expect(signed_in.page.locator(".is-hinted")).to_have_count(0)


def test_a_move_that_crosses_with_a_hint_is_not_lost(signed_in):
    line, answers = Line(signed_in.page), []
    signed_in.page.route("**/hint", lambda route: answers.append((route, route.fetch())))
    signed_in.open("/emperor/daily").play("d")
    line.cut()
    signed_in.button("Hint").click()
    signed_in.button("Take the hint").click()
    wait_for(lambda: signed_in.stored()["assisted"] and answers)

    signed_in.click("stock")  # made for the version that the hint has since taken
    route, response = answers[0]
    route.fulfill(response=response)
    line.mend()
    assert signed_in.settle().stored()["stock"] == 62
    expect(signed_in.notice).to_be_empty()


def test_a_slow_hint_is_not_shown_for_a_later_position(table):
    asked = []
    table.page.route("**/hint", lambda route: asked.append(route))
    table.open("/emperor/deal/16")
    for count in (1, 2):
        table.play("d")
        table.button("Hint").click()
        wait_for(lambda count=count: table.stored() and len(asked) == count)

    def answer(route, **hint):
        with table.page.expect_event("requestfinished"):
            route.fulfill(json={"rewind": None, "game": table.stored(), **hint})

    answer(asked[0], verdict="winnable", proved=True, move="t5-f0")
    answer(asked[1], verdict="unknown", proved=False, move="d")
    expect(table.notice).to_contain_text("A guess")


def test_a_stuck_game_is_announced_and_its_hint_claims_no_win(table):
    table.open("/elba/deal/21").play("d d d d d d")
    stuck = table.page.locator("#stuck")
    expect(stuck).to_contain_text("You are stuck")
    table.button("Hint").click()
    no_win = re.compile("cannot be won|No win was found")
    expect(table.notice).to_contain_text(no_win, timeout=SOLVER_MS)
    table.button("Undo").click()
    expect(stuck).to_be_hidden()


@pytest.mark.parametrize(
    ("verdict", "words"),
    [
        ("unknown", "the computer found no win, though there may be one"),
        ("unwinnable", "the game was lost"),
    ],
)
def test_the_review_marks_the_turning_point_and_calls_lost_only_what_is(table, verdict, words):
    review = {"won": False, "last_winnable": 1, "played": "d", "better": "t6-t2"}
    answer = review | {"verdict_after": verdict}
    table.page.route("**/review", lambda route: route.fulfill(json=answer))
    table.open(DEAL_16).play("t5-f0 d")
    table.give_up()
    expect(table.ask_how_it_went().locator("#result-review")).to_have_text(
        "The computer has looked back with every card face up. "
        "After 1 move the game could still be won. "
        f"You drew from the stock. From there {words}. "
        "Moving the 8 of diamonds from pile 7 to pile 3 would have kept the win. See the position"
    )
    expect(table.page.get_by_role("img", name="Turning point: 1 at")).to_be_visible()


def test_a_review_that_cannot_name_the_losing_move_says_by_when_the_game_was_lost(table):
    review = {"won": False, "last_winnable": 1, "played": "d", "better": "t6-t2"}
    answer = review | {"verdict_after": "unknown", "first_lost": 3}
    table.page.route("**/review", lambda route: route.fulfill(json=answer))
    table.open(DEAL_16).play("t5-f0 d d d")
    table.give_up()
    expect(table.ask_how_it_went().locator("#result-review")).to_contain_text(
        "would have kept the win. After 3 moves the game was certainly lost."
    )


def test_a_replay_can_be_stepped_through(open_page, server):
    player = server.visitor().become_guest()
    game = player.resign(player.play(player.start(seed="16"), ["t5-f0", "d", "t6-t2"]))
    table = sit_down(open_page(**DESK), player)
    page, caption = table.page, table.page.locator("#caption")
    page.goto(f"/games/{game['id']}/replay?step=1")
    expect(caption).to_contain_text("Moved the Ace of clubs from pile 6 to its foundation.")
    table.button("Step forward").click()
    assert table.faces()["w"] == ["2H"]
    page.keyboard.press("Home")
    assert table.faces()["t5"] == ["AC"]
    table.button("Play").click()
    expect(caption).to_have_text("Gave up.")
    assert table.faces()["t2"] == ["9C", "8D"]


def test_addresses_that_name_no_game_of_the_callers_are_not_found(client, guest):
    game = guest.resign(guest.start(seed="1"))
    for path in [
        f"/games/{game['id']}",
        f"/games/{game['id']}/replay",
        "/emperor/deal/no.such.seed",
        "/emperor/daily?date=yesterday",
    ]:
        assert client.get(path).status_code == 404, path
    assert client.get(f"/games/{game['id']}", headers=guest.headers).status_code == 200
