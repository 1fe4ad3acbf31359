"""Back, Forward and reload return to what was there, and only a deliberate act deals."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.e2e.table import DEAL_16, DESK, Line, Table, position_after, set_hidden, sit_down
from tests.support.api import PASSWORD, ok
from tests.support.deals import winning_deal
from tests.support.overnight import MONDAY, SUNDAY, Overnight
from tests.support.server import wait_for

# Safari keeps a page that has a socket and must not be stored. Chromium has to be helped to.
HANG_UP_ON_LEAVING = """window.WebSocket = class extends WebSocket {
    constructor(url) { super(url); addEventListener("pagehide", () => this.close()); }
}"""
DEALS = """
from tests.support.deals import make_daily
for days_ago in (2, 0, -1):
    make_daily(days_ago=days_ago, seed=f"day{days_ago}")
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Overnight(tmp_path_factory.mktemp("addresses")) as site:
        site.migrate()
        site.python(DEALS)
        site.listen("web")
        yield site
        assert "Traceback" not in site.log, site.log


@pytest.fixture
def player(server):
    server.set_clock(f"{SUNDAY}T23:00")
    server.wait_until_today_is(SUNDAY)
    return server.visitor().sign_up()


@pytest.fixture
def table(open_page, player):
    return sit_down(open_page(**DESK), player)


def games_of(player):
    return [game["id"] for game in ok(player.get("/games"))["results"]]


def pass_midnight(server):
    server.set_clock(f"{MONDAY}T00:10")
    server.wait_until_today_is(MONDAY)


def let_it_be_stored(route):
    response = route.fetch()
    route.fulfill(response=response, headers=response.headers | {"cache-control": "no-cache"})


def expect_game(table, game_id):
    expect(table.root).to_have_attribute("data-game", game_id)


def expect_result(table, game_id):
    expect(table.page.locator("#result[open]")).to_have_attribute("data-game", game_id)


def test_back_from_the_home_page_returns_to_the_game(table, player):
    table.open("/josephine").play("d")
    game = table.game_id
    table.page.get_by_role("banner").get_by_role("link", name="Longwood").click()
    table.page.wait_for_url("/")
    table.page.go_back()
    expect_game(table, game)
    assert games_of(player) == [game]


def test_a_table_out_of_the_back_forward_cache_catches_up(browser, server, player):
    with browser.browser_type.launch(
        executable_path=shutil.which("chromium"),  # the headless shell has no such cache
        ignore_default_args=["--disable-back-forward-cache"],
        args=["--disable-features=LocalNetworkAccessChecks"],  # a routed page counts as remote
    ) as keeping:
        # A service worker empties that cache when it first takes over, which could be at any time.
        page = keeping.new_page(base_url=server.url, service_workers="block", **DESK)
        page.add_init_script(HANG_UP_ON_LEAVING)
        page.route(f"**{DEAL_16}", let_it_be_stored)
        game = player.start(seed="16")
        table = sit_down(page, player).open(DEAL_16)
        table.play("d")
        page.evaluate("window.isTheSamePage = true")
        page.goto("/emperor/rules")
        player.play(player.reload(game), ["t5-f0"])
        page.evaluate("history.back()")

        # Playwright loses sight of a page that comes out of the cache.
        devtools = page.context.new_cdp_session(page)
        look = {"expression": "`${window.isTheSamePage} ${window.moves?.textContent}`"}
        wait_for(lambda: devtools.send("Runtime.evaluate", look)["result"]["value"] == "true 2")
    assert games_of(player) == [game["id"]]


@pytest.mark.parametrize("address", ["/emperor", DEAL_16, "/emperor/daily?date=2027-01-29"])
def test_a_result_outlives_a_reload_and_a_look_at_its_replay(table, player, address):
    page, game = table.page, table.open(address).game_id
    player.resign(player.play(table.stored(), ["d", "d"]))
    page.reload()
    expect_result(table, game)

    table.ask_how_it_went().get_by_role("link", name="Watch the replay").click()
    table.button("Step forward").click()
    page.wait_for_url("**/replay?step=1")
    page.go_back()
    expect_result(table, game)
    page.go_forward()
    expect(page.locator("#moves")).to_have_text("1")
    assert games_of(player) == [game]


def test_a_reload_while_the_last_cards_go_home_shows_the_win(table, player):
    seed, moves = winning_deal("elba", 1)
    game = player.start(variant="elba", seed=seed)
    with player.socket(f"/games/{game['id']}") as socket:
        socket.receive()
        socket.play(game, moves[:-1])
    line = Line(table.page)
    table.open(f"/elba/deal/{seed}").button("Undo").click()
    table.settle()
    line.hold()
    table.button("Redo").click()  # the aids do the rest
    table.wait_until(status="won")
    line.cut()
    table.page.reload()
    expect(table.page.get_by_role("dialog", name="You won")).to_be_visible()
    assert games_of(player) == [game["id"]]


def test_back_and_forward_go_between_the_games_of_one_page(table, player):
    page, first = table.page, table.open(DEAL_16).game_id
    player.resign(player.play(table.stored(), ["d"]))
    table.button("Try again").click()
    expect(page.locator("#deal-name")).to_have_text("Deal 16 again")
    table.play("t5-f0")
    second = table.game_id

    page.go_back()
    expect_result(table, first)
    page.go_forward()
    expect_game(table, second)
    expect(page.locator("#result")).to_be_hidden()
    table.expect_position(position_after("t5-f0"))

    page.get_by_role("link", name="Skip to the content").press("Enter")  # an entry of its own
    player.resign(table.stored())
    page.reload()
    expect_result(table, second)
    assert games_of(player) == [second, first]


def test_after_midnight_only_a_tap_starts_the_new_daily(table, player, server):
    page, game = table.page, table.open("/emperor/daily").game_id
    player.resign(table.stored())
    page.goto("/races")
    pass_midnight(server)
    page.go_back()
    expect_result(table, game)
    page.reload()
    expect_result(table, game)
    expect_result(Table(page.context.new_page()).open(page.url), game)
    assert games_of(player) == [game]

    page.locator("#result").get_by_role("link", name="Play it").click()
    expect(table.root).to_have_attribute("data-status", "playing")
    assert (table.stored()["date"], table.stored()["ranked"]) == (MONDAY, True)


def test_going_back_through_the_sign_in_page_starts_no_daily(open_page, player, server):
    table = Table(open_page(**DESK))
    page = table.page
    page.goto("/accounts/login/?next=/emperor/daily")
    page.locator("[name=login]").fill(player.username)
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(table.root).to_have_attribute("data-status", "playing")
    pass_midnight(server)
    page.go_back()  # which sends someone who is signed in on to `next`
    expect(table.button("Start the daily")).to_be_visible()
    assert len(games_of(player)) == 1


def test_a_daily_opened_in_the_background_waits_to_be_started(table, player):
    hide = "Object.defineProperty(document, 'hidden', {value: true, configurable: true})"
    table.page.add_init_script(hide)
    table.page.goto("/emperor/daily")
    expect(table.button("Start the daily")).to_be_visible()
    set_hidden(table.page, False)
    assert games_of(player) == []
    table.button("Start the daily").click()
    assert table.settle().stored()["ranked"]


def test_a_page_that_waits_for_the_daily_does_not_start_it_behind_the_players_back(table, player):
    not_ready = {"error": {"code": "not_ready", "message": "Today's deal is being proved."}}
    table.page.route("**/games", lambda route: route.fulfill(status=503, json=not_ready), times=1)
    table.page.clock.install()
    table.page.goto("/emperor/daily")
    expect(table.root).to_contain_text("Today's deal is being proved.")
    set_hidden(table.page, True)
    set_hidden(table.page, False)
    table.page.clock.run_for(3000)
    expect(table.button("Start the daily")).to_be_visible()
    assert games_of(player) == []


def test_another_account_is_dealt_nothing_and_the_first_finds_its_game(table, player, server):
    page, game = table.page, table.open("/emperor/daily").game_id
    other = server.visitor().sign_up()
    sit_down(page, other)
    page.reload()
    expect(table.root).to_contain_text("This game is another player’s")
    assert games_of(other) == []

    sit_down(page, player)
    page.reload()
    expect_game(table, game)


def test_a_game_that_cannot_be_opened_says_why(table, player):
    game, error = player.start(seed="1")["id"], {"code": "forbidden", "message": "It is damaged."}
    table.page.route(
        f"**/api/v1/games/{game}", lambda it: it.fulfill(status=403, json={"error": error})
    )
    table.page.goto(f"/games/{game}")
    expect(table.root).to_contain_text("It is damaged.")


def test_signing_up_leads_back_to_the_game_that_was_on_the_table(open_page, player):
    table = Table(open_page(**DESK | {"viewport": {"width": 1280, "height": 600}})).open(DEAL_16)
    table.button("New deal").click()
    expect(table.page.locator("#deal-name")).to_have_text("Random deal")
    game = table.game_id
    table.page.get_by_role("banner").get_by_role("link", name="Sign in").click()
    table.page.locator("[name=login]").fill(player.username)
    table.page.locator("[name=password]").fill(PASSWORD)
    table.page.keyboard.press("Enter")
    expect_game(table, game)


def test_my_games_the_calendar_and_the_board_lead_to_a_result(table, player, server):
    page, game = table.page, player.resign(player.start("daily"))["id"]
    server.set_clock(f"{MONDAY}T12:00")
    server.wait_until_closed(SUNDAY)
    for path, name in [
        ("/games", "Result"),
        ("/emperor/archive?month=2027-01", "January Tried"),
        (f"/emperor/leaderboard?date={SUNDAY}", "See your game"),
    ]:
        page.goto(path)
        page.get_by_role("main").get_by_role("link", name=name).click()
        expect_result(table, game)
    expect(table.button("Try again")).to_be_visible()
    assert games_of(player) == [game]
