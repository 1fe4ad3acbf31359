"""Races in a browser."""

from playwright.sync_api import expect

from tests.e2e.accessibility import violations
from tests.e2e.table import PHONE, Table
from tests.leaderboards.races.live import plant_deal
from tests.support.api import ok


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_two_browsers_race_from_the_link_to_the_podium(server, open_page):
    line = plant_deal(server, "josephine")
    host, friend = open_page(reduced_motion="reduce"), open_page(**PHONE)
    host.goto("/races")
    assert violations(host) == []
    host.get_by_role("radio", name="Josephine").check()
    button(host, "Open a lobby").click()
    host.wait_for_url("**/races/*")
    expect(button(host, "Start the race")).to_be_disabled()
    link = host.get_by_label("Invite friends").input_value()

    friend.goto(link)
    button(friend, "Join the race").click()
    expect(friend.get_by_text("Waiting for Guest")).to_be_visible()
    expect(button(host, "Start the race")).to_be_enabled()
    assert violations(host) == []
    button(host, "Start the race").click()
    expect(friend.get_by_text("The race starts in")).to_be_visible()

    hosts, friends = Table(host).settle(), Table(friend).settle()
    assert hosts.faces() == friends.faces()
    friends.click("stock")
    expect(host.locator("#rivals li").nth(1)).to_contain_text("1 move")
    friend.reload()
    assert len(friends.settle().faces()["w"]) == 1
    assert violations(friend) == []

    # The host's other device plays all but the last move.
    app = server.visitor()
    app.token = next(
        each["value"] for each in host.context.cookies() if each["name"] == "sessionid"
    )
    with app.socket(f"/games/{hosts.game_id}") as socket:
        socket.play(socket.receive()["game"], line[:-1])
    expect(host.locator("#home")).to_have_text("103")
    hosts.click(line[-1].partition("-")[0])
    expect(host.get_by_role("heading", name="You won, and came 1st")).to_be_visible()
    expect(friend.locator("#rivals li").first).to_contain_text("Won, 1st")

    button(friend, "Give up").click()
    friend.locator("#question-agree").click()
    expect(host.get_by_role("heading", name="You win the race")).to_be_visible()
    expect(friend.locator("#podium li")).to_contain_text(["1st", "2nd"])
    expect(friend.locator("#chart .chart-line")).to_have_count(2)
    assert violations(friend) == []
    replay = friend.get_by_role("link", name="Replay of").first.get_attribute("href")
    assert replay == f"/games/{hosts.game_id}/replay"
    assert friend.request.get(replay).ok

    button(friend, "Rematch").click()
    expect(friend.get_by_text("Rematch lobby")).to_be_visible()
    button(host, "Join the rematch").click()
    expect(host).to_have_url(friend.url)


def test_a_full_race_and_a_dead_link_say_so(server, page):
    racers = [server.visitor().become_guest() for _ in range(8)]
    path = f"/races/{ok(racers[0].post('/races', {'variant': 'elba'}), 201)['code']}"
    for racer in racers[1:]:
        ok(racer.post(f"{path}/join"))
    page.goto(path)
    expect(page.get_by_text("This race is full")).to_be_visible()
    expect(button(page, "Join the race")).to_be_hidden()

    for racer in racers:
        racer.post(f"{path}/leave")
    expect(page.get_by_role("heading", name="leads to no race")).to_be_visible()
