"""The check that `make lint` makes against the oldest browsers can fail."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TOO_NEW = {
    "colour.css": ("a { color: light-dark(red, blue) }", "light-dark"),
    "token.css": (":root { --a: color-mix(in oklab, red, blue) }", "color-mix"),
    "range.css": ("@media (width < 1px) { a { color: red } }", "range_syntax"),
    "nested.css": ("a { color: red; b { color: blue } }", "nesting"),
    "aria.js": ("document.body.ariaLabel = 'a';", "ariaLabel"),
    "static.js": ("AbortSignal.any([]);", "AbortSignal.any"),
    "regex.js": ("/(?<=a)b/.test('');", "lookbehind"),
    "dialog.html": ('<dialog {% if a > 1 %}closedby="any"{% endif %}>', "closedby"),
}


@pytest.mark.skipif(
    not (shutil.which("node") and (ROOT / "node_modules" / "@mdn").exists()),
    reason="run `npm install`",
)
def test_it_names_each_feature_that_is_too_new_and_no_other(tmp_path):
    for name, (text, _) in TOO_NEW.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "old.css").write_text("@media (max-width: 1px) { a:hover { height: 1dvh } }")
    command = ["node", ROOT / ".ci" / "compat" / "check.js", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True)
    faults = {Path(line.split(":")[0]).name: line for line in done.stdout.splitlines()}
    assert (done.returncode, set(faults)) == (1, set(TOO_NEW)), done.stderr
    assert all(feature in faults[name] for name, (_, feature) in TOO_NEW.items())
