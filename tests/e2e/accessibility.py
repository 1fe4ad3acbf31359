"""Axe's judgement of a page, against WCAG 2.2 at level AA."""

from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def violations(page):
    """A line for each fault of the page as it stands, in the light theme and the dark."""
    if not AXE.exists():
        pytest.skip("axe-core is not installed: run `npm install`")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))  # a script tag would break the CSP
    # Reduced motion, or axe would measure colours halfway through a transition.
    page.emulate_media(color_scheme="light", reduced_motion="reduce")
    by_day = _run(page, "light", {"type": "tag", "values": TAGS})
    page.emulate_media(color_scheme="dark")
    by_night = _run(page, "dark", ["color-contrast", "link-in-text-block"])
    page.emulate_media(color_scheme="light")
    return by_day + by_night


def _run(page, theme, rules):
    found = page.evaluate(
        """async (runOnly) =>
            (await axe.run({runOnly, resultTypes: ["violations"], preload: false})).violations""",
        rules,
    )
    return [
        f"{theme}: {rule['id']} at {node['target']}: {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
    ]
