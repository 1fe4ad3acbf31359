"""What release 1 stored opens, whole, after today's migrations.

`tests/data/release-1/story.py` tells who did what. These tests meet today's code only as an
operator and the players would, so they hold however its modules and models are rearranged.
"""

import re
from datetime import datetime, timedelta

import pytest

from tests.releases.stored import RECORD, Upgraded, changes
from tests.support.api import ok, refusal

REPLIES, SEEDS = RECORD["replies"], RECORD["seeds"]
TODAYS_BOARD = "/dailies/emperor/today/leaderboard"


def upgraded(tmp_path_factory):
    with Upgraded(tmp_path_factory.mktemp("upgraded")) as site:
        site.upgrade()
        yield site
        assert "Traceback" not in site.log, site.log


untouched = pytest.fixture(upgraded, name="untouched")
# Shared by the tests that play on, each with games and players of its own.
site = pytest.fixture(upgraded, name="site", scope="module")


def test_everything_reads_the_same_and_does_a_day_later_and_after_a_rebuild(untouched):
    untouched.assert_same(REPLIES["now"])
    untouched.check_games()

    # Deadlines show only when they pass: attempts expire, the race ends, a seed is revealed.
    untouched.restart_at(RECORD["later"])
    untouched.check_games()
    untouched.assert_same(REPLIES["later"])

    untouched.run("rebuild_boards")
    counted = re.compile("/leaderboard|/standings|/stats")
    boards = [each for each in REPLIES["later"] if counted.search(each["request"]["path"])]
    untouched.assert_same(boards)


def test_par_is_taken_from_a_win_that_the_release_had_disqualified(tmp_path):
    disqualify_ann = """UPDATE games_game SET disqualified = true WHERE id IN (
        SELECT game_id FROM leaderboards_result WHERE home = 104 ORDER BY id LIMIT 1);"""
    daily, held = "/dailies/emperor/2026-11-29", "leaderboards/result/"
    with Upgraded(tmp_path) as site:
        site.upgrade(disqualify_ann)
        rows = ok(site.visitor().get(f"{daily}/leaderboard"))["results"]
        moves = {row["username"]: row["moves"] for row in rows}
        assert moves["Ann.Lee"] < moves["bob"] == ok(site.visitor().get(daily))["par"]

        # cy_3 played Ann's moves, and was held.
        oldest = min(map(int, re.findall(r'action" value="(\d+)"', site.staff_page(held).text)))
        site.staff_page(held, {"action": "clear", "_selected_action": oldest})
        assert ok(site.visitor().get(daily))["par"] == moves["Ann.Lee"]


@pytest.mark.parametrize(
    ("new", "found"),
    [
        ({"rows": [{"won": True, "added": 1}], "added": 2}, []),
        ({"rows": [{"won": False}]}, [".rows[0].won was True, and is False"]),
        ({"rows": [{"won": 1}]}, [".rows[0].won was True, and is 1"]),
        ({"rows": [{}]}, [".rows[0].won is gone"]),
        ({"rows": []}, [".rows had 1 items, and has 0"]),
        ({"rows": [{"won": True}] * 2}, [".rows had 1 items, and has 2"]),
    ],
)
def test_the_same_allows_new_fields_and_nothing_else(new, found):
    assert list(changes({"rows": [{"won": True}]}, new)) == found


def test_passwords_sign_in_and_names_stay_taken(site):
    def authenticate(action, name):
        body = {"username": name, "password": RECORD["password"]}
        return site.visitor().post(f"/api/auth/app/v1/auth/{action}", body)

    for typed, name in [("Ann.Lee", "Ann.Lee"), ("eve", "EVE")]:
        caller = site.visitor()
        caller.token = ok(authenticate("login", typed))["meta"]["session_token"]
        assert ok(caller.get("/me")) == ok(site.caller(name).get("/me"))
    assert authenticate("login", "banned").status_code == 401
    assert authenticate("login", "deleted").status_code == 400
    assert authenticate("signup", "ann.lee").status_code == 400
    assert authenticate("signup", "newcomer").status_code == 200


def test_secret_seeds_stay_secret(site):
    ann, attempt = site.caller("Ann.Lee"), RECORD["open_games"]["daily"]["id"]
    paths = ["/dailies/emperor/today", "/dailies/emperor/2026-12-02", "/calendar/2026-12"]
    for path in [*paths, f"/games/{attempt}", "/me/export"]:
        text = ann.get(path).text
        assert SEEDS["open daily"] not in text
        assert SEEDS["future daily"] not in text


def resume(site, label):
    """An open game's player, the game, and the moves that win it."""
    note = RECORD["open_games"][label]
    caller = site.caller(note["caller"])
    return caller, caller.reload(note), note["moves_left"]


def win(site, label):
    caller, game, moves = resume(site, label)
    game = caller.play(game, moves)
    assert game["status"] == "won"
    return game


@pytest.mark.parametrize("mode", ["random", "winnable", "again"])
def test_an_open_game_can_be_undone_and_won(site, mode):
    caller, game, moves = resume(site, mode)
    undone = ok(caller.command(game, "undo"))
    won = caller.play(undone, [RECORD["open_games"][mode]["last_move"], *moves])
    assert (won["mode"], won["status"], won["undos"]) == (mode, "won", 1)
    replay = ok(caller.get(f"/games/{game['id']}/replay"))
    assert [step["version"] for step in replay["steps"]] == list(range(won["version"] + 1))


def test_a_socket_goes_on_with_a_queue_whose_reply_was_lost_in_the_upgrade(site):
    caller, game, moves = resume(site, "numbered")
    version, last_move = game["version"], RECORD["open_games"]["numbered"]["last_move"]
    repeat = {"type": "move", "version": version - 1, "move": last_move}
    repeat |= {"id": f"step {version}", "after": f"step {version - 1}"}
    with caller.socket(f"/games/{game['id']}") as socket:
        assert socket.receive()["game"] == game
        assert socket.ask(repeat)["game"] == game
        assert ok(caller.post(f"/games/{game['id']}/commands", repeat)) == game
        assert socket.play(game, moves)["status"] == "won"
    assert caller.reload(game)["status"] == "won"


def test_attempts_at_the_open_daily_are_judged_and_ranked_among_the_old(site):
    def ranking(order):
        board = ok(site.visitor().get(f"{TODAYS_BOARD}?order={order}"))
        return [(row["rank"], row["username"]) for row in board["results"]]

    def total():
        return ok(site.caller("Ann.Lee").get("/standings/emperor/all-time"))["me"]

    assert ranking("moves") == [(1, "bob"), (2, "EVE"), (3, "Di-4")]
    before, moves = total(), win(site, "daily")["moves"]
    win(site, "copied attempt")
    win(site, "assisted attempt")
    site.check_games()

    # Ann's line is shorter than bob's, and slower. EVE copied it, but staff had cleared that.
    assert ranking("moves") == [(1, "Ann.Lee"), (2, "bob"), (3, "EVE"), (4, "Di-4")]
    assert ranking("time") == [(1, "bob"), (2, "Ann.Lee"), (3, "EVE"), (4, "Di-4")]
    assert ok(site.caller("cy_3").get(TODAYS_BOARD))["unlisted"] == "held"
    assert ok(site.caller("fay").get(TODAYS_BOARD))["unlisted"] == "assisted"
    gains = {key: total()[key] - before[key] for key in ("played", "won", "points")}
    assert gains == {"played": 1, "won": 1, "points": 104 + 100 + 400 - moves}
    second_try = site.caller("bob").post("/games", {"mode": "daily", "variant": "emperor"})
    assert ok(second_try)["status"] == "won"


def test_staff_keep_their_rights_and_can_clear_the_held_result(site):
    board, held = "/dailies/emperor/2026-11-29/leaderboard", "leaderboards/result/"
    assert ok(site.caller("cy_3").get(board))["unlisted"] == "held"
    oldest = min(map(int, re.findall(r'action" value="(\d+)"', site.staff_page(held).text)))
    assert "Ann.Lee" in site.staff_page(f"{held}{oldest}/change/").text  # whose line it followed

    site.staff_page(held, {"action": "clear", "_selected_action": oldest})
    row = ok(site.caller("cy_3").get(board))["me"]
    assert row["rank"] == 1  # Ann's moves, in less time
    assert ok(site.visitor().get(f"/games/{row['game']}/replay"))["username"] == "cy_3"


def test_the_running_race_is_won_and_ends(site):
    path, rival = RECORD["races"]["running"], site.caller("app guest")
    game = win(site, "race")
    race = ok(rival.get(path))
    assert (race["status"], game["seed"]) == ("running", None)

    assert rival.resign(rival.reload({"id": race["game"]}))["status"] == "resigned"
    race = ok(rival.get(path))
    assert (race["status"], [each["place"] for each in race["players"]]) == ("ended", [1, 2])
    assert site.caller("cy_3").reload(game)["seed"]


def test_a_lobby_takes_the_one_deal_in_reserve_and_no_used_one(site):
    first, second = RECORD["races"]["lobbies"]
    ok(site.caller("bob").post(f"{first}/start"))
    assert refusal(site.caller("Di-4").post(f"{second}/start")) == (503, "not_ready")

    site.restart_at((datetime.fromisoformat(RECORD["now"]) + timedelta(minutes=1)).isoformat())
    for racer in map(site.caller, ["bob", "EVE"]):
        game = racer.resign({"id": ok(racer.get(first))["game"], "version": 0})
    assert racer.reload(game)["seed"] == SEEDS["reserve"]


def test_the_pool_gives_the_deal_that_a_player_has_not_had(site):
    eve = site.caller("EVE")
    assert eve.resign(eve.start("winnable", "elba"))["seed"] == SEEDS["pool"]
    assert refusal(eve.post("/games", {"mode": "winnable", "variant": "elba"}))[1] == "not_ready"


def test_the_invitation_to_the_league_stands_but_not_for_the_member_who_was_removed(site):
    path, invitation = RECORD["league"]["path"], RECORD["league"]["invitation"]
    assert refusal(site.caller("Di-4").post(f"{path}/join", invitation)) == (403, "forbidden")
    ok(site.caller("fay").post(f"{path}/join", invitation))
