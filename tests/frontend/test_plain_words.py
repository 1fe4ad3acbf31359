"""No page uses a word of ours that a player of ordinary solitaire would not know."""

import re
from pathlib import Path

import pytest

from tests.frontend.reading import words
from tests.leaderboards.support import add_result
from tests.support.deals import make_daily
from tests.support.puzzles import make_puzzle

JARGON = re.compile(
    r"\b(best point|the field|hindsight|par|seeds?|commitment|percentile|solver|assisted"
    r"|seasons?|attempts?|void|winning line)\b",
    re.IGNORECASE,
)
SCRIPTS = Path(__file__).parents[2] / "frontend" / "static"
PAGES = [
    *("/", "/games", "/races", "/tournaments", "/tournaments/open", "/leagues", "/championship"),
    *("/standings", "/puzzles/daily", "/players/ann", "/accounts/signup/", "/reminders"),
    *(
        f"/emperor{page}"
        for page in ("", "/rules", "/lesson", "/standings", "/archive", "/ratings")
    ),
    "/drills",
    "/emperor/leaderboard",
    "/emperor/leaderboard?date={closed}",
    "/emperor/solution?date={closed}",
]


def test_the_pages(client, member):
    make_puzzle(days_ago=0)
    closed = make_daily(days_ago=2)
    for daily in (closed, make_daily()):
        add_result(daily, "ann")
        add_result(daily, member.username, home=7)
    for token in ("", member.token):
        client.cookies["sessionid"] = token
        for path in PAGES:
            page = client.get(path.format(closed=closed.date), follow=True)
            page.content = re.sub("<script.*?</script>", "", page.text, flags=re.DOTALL)
            assert JARGON.findall(words(page)) == [], path


@pytest.mark.parametrize("folder", ["table", "boards", "races", "site", "tournaments", "lib"])
def test_what_the_scripts_say(folder):
    for script in (SCRIPTS / "frontend" / folder).rglob("*.js"):
        code = re.sub(
            r"/\*.*?\*/|// [^\n]*|\$\{[^}]*\}|%\(\w+\)s", "", script.read_text(), flags=re.DOTALL
        )
        phrases = [each for _, each in re.findall(r'(["`])(.*?)\1', code) if " " in each]
        assert [each for each in phrases if JARGON.search(each)] == [], script.name
