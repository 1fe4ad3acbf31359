"""Players and staff carry on from where release 2 left them."""

from datetime import datetime

import httpx
import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from tests.releases.stored import RELEASE_2, upgraded
from tests.support.api import ok, refusal
from tests.support.provider import APP_CLIENT_ID, Provider
from tests.support.push import PushService

RECORD = RELEASE_2.record
RACES, REMINDERS = RECORD["races"], RECORD["reminders"]


class SubscribedBrowser(PushService):
    """It has the keys that it subscribed with in the story."""

    def __init__(self):
        super().__init__()
        self._key = ec.derive_private_key(int(REMINDERS["browser_key"], 16), ec.SECP256R1())
        self._auth = bytes.fromhex(REMINDERS["browser_auth"])


@pytest.fixture(scope="module")
def push_service():
    with SubscribedBrowser() as service:
        yield service


@pytest.fixture(scope="module")
def provider():
    with Provider() as provider:
        provider.claims = RECORD["provider_claims"]
        yield provider


@pytest.fixture(scope="module")
def site(tmp_path_factory, push_service, provider):
    """Shared by tests that each have games and players of their own."""
    endpoint = push_service.subscription()["endpoint"]
    sql = f"UPDATE reminders_reminder SET endpoint = '{endpoint}' WHERE channel = 'push';"
    sql += f"UPDATE games_heartbeat SET at = '{RECORD['now'].replace('T', ' ')}';"  # for analyses
    settings = {"LONGWOOD_PUSH_HOSTS": push_service.host, **provider.variables}
    with upgraded(tmp_path_factory.mktemp("upgraded"), RELEASE_2, sql, **settings) as site:
        yield site


def test_names_in_any_spelling_sign_in_and_stay_taken(site):
    spellings = {"JOSÉ": "José", "ﾀﾛｳ": "タロウ", "STRASSE": "bot's rival", "grumpy": "Grumpy"}
    for typed, name in spellings.items():
        signed_in = site.whoever_got(site.authenticate("login", typed))
        assert signed_in == ok(site.caller(name).get("/me"))
    assert signed_in["withdrawn_name"] == "Grumpy"
    for refused in ("дина", "1eader", "Grumpy", "Snarky"):  # taken, alike, withdrawn and screened
        assert site.authenticate("signup", refused).status_code == 400
    assert site.authenticate("signup", "newcomer").status_code == 200


def test_a_provider_still_signs_its_player_in(site, provider):
    now = int(datetime.fromisoformat(RECORD["now"]).timestamp())
    id_token = provider.id_token(iat=now, nbf=now, exp=now + 300)
    token = {"client_id": APP_CLIENT_ID, "id_token": id_token}
    body = {"provider": "acme", "process": "login", "token": token}
    response = site.visitor().post("/api/auth/app/v1/auth/provider/token", body)
    assert site.whoever_got(response)["username"] == "Ωμέγα"


@pytest.mark.parametrize("label", ["redealt", "from here", "paused", "lesson"])
def test_an_open_game_can_be_won(site, label):
    caller, game, _ = site.resume(label)
    won = site.win(label)
    assert won["paused_ms"] >= game["paused_ms"]
    replay = ok(caller.get(f"/games/{game['id']}/replay"))
    assert [step["version"] for step in replay["steps"]] == list(range(won["version"] + 1))


def test_a_worker_makes_an_analysis_again_by_todays_judge(site):
    asked = next(each for each in RECORD["replies"]["now"] if "luck" in each["reply"]["content"])
    caller, path = site.caller(asked["request"]["caller"]), asked["request"]["path"]
    ok(caller.get(path), 202)
    site.python(
        "from games.advice.jobs import unanswered\n"
        "from games.advice.answers import work_on\n"
        "for job in unanswered(): work_on(job.pk)"
    )
    then = RELEASE_2.corrected(asked["reply"]["content"])
    now = ok(caller.get(path))
    assert then.keys() <= now.keys()
    assert now["chances"][-1] == then["chances"][-1]
    assert now["accuracy"] == pytest.approx(then["accuracy"], abs=15)


def test_an_attempt_at_the_open_daily_is_ranked_among_the_old(site):
    site.win("daily")
    board = ok(site.visitor().get("/dailies/klondike/today/leaderboard"))["results"]
    assert [(row["rank"], row["username"]) for row in board] == [(1, "Ann"), (2, "タロウ")]


def test_the_open_first_try_is_rated_and_keeps_the_streak(site):
    ann, game = site.caller("Ann"), site.win("first try")
    assert ok(ann.get(f"/games/{game['id']}/answer"))["first_try"]["change"] > 0
    assert ok(ann.get("/me/stats"))["puzzles"]["streak"]["current"] == 2


def give_up(racer, path):
    racer.resign(racer.reload({"id": ok(racer.get(path))["game"]}))


def test_the_rated_race_under_way_is_won_and_counts(site):
    site.win("race")
    give_up(site.caller("chaser"), RACES["running"])
    race = ok(site.visitor().get(RACES["running"]))
    results = {each["name"]: (each["place"], each["rating_change"]) for each in race["players"]}
    assert (race["status"], results) == ("ended", {"leader": (1, 162), "chaser": (2, -162)})


def test_the_race_against_a_bot_ends_with_the_bots_stored_game(site):
    path, player = RACES["running against a bot"], site.caller("bot's rival")
    give_up(player, path)
    person, bot = ok(player.get(path))["players"]
    assert (bot["place"], person["place"]) == (1, 2)
    assert person["rating_change"] < 0
    assert len(ok(player.get(f"/games/{bot['game']}/replay"))["steps"]) > 20


def test_the_waiting_challenge_starts_on_the_deal_in_reserve(site):
    ok(site.caller("Дина").post(f"{RACES['waiting']}/join"))
    assert ok(site.caller("Ann").get(RACES["waiting"]))["status"] == "countdown"


def test_blocks_stand_and_a_new_one_takes_no_alias_in_use(site):
    jose, terms = site.caller("José"), {"variant": "klondike", "minutes": 5, "username": "José"}
    assert refusal(site.caller("タロウ").post("/challenges", terms))[0] == 403
    ok(jose.post("/me/blocks", {"username": "chaser"}), 201)
    aliases = {each["username"]: each["alias"] for each in ok(jose.get("/me/blocks"))["results"]}
    numbers = {"Ann": 2, "タロウ": 3, "chaser": 4}
    assert aliases == {name: f"Blocked player {number}" for name, number in numbers.items()}


def test_staff_find_the_open_report_and_the_closed_one(site):
    assert "Trop &lt;vite&gt; &amp; 100% sûr" in site.staff_page("safety/report/").text
    assert "Grumpy" in site.staff_page("safety/report/?outcome=any").text


def test_shared_links_open_their_pages(site):
    for link, name in zip(RECORD["shared"], ["Ann", "Ann", "タロウ"], strict=True):
        assert name in httpx.get(site.url + link).raise_for_status().text


def test_reminders_come_with_the_same_key_and_the_old_links_stop_them(
    site, push_service, smtp, monkeypatch
):
    monkeypatch.setitem(site.env, "STOPPED_AT", RECORD["now"].replace("T12", "T18"))
    monkeypatch.setitem(site.env, "LONGWOOD_URL", site.url)
    monkeypatch.setitem(site.env, "LONGWOOD_EMAIL_URL", f"smtp://127.0.0.1:{smtp.port}")
    site.python("from reminders.tasks import send_due; send_due()")
    assert len(push_service.messages(signed_by=REMINDERS["push_key"])) == 1
    assert [mail["To"] for mail in smtp.received] == ["d@example.org"]

    for channel, name in {"push": "guest", "mail": "Дина"}.items():
        httpx.post(site.url + REMINDERS["stop_links"][channel]).raise_for_status()
        assert ok(site.caller(name).get("/me/reminders"))["reminders"] == []
