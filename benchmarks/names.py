"""How many of a list's names the screen refuses.

    python -m benchmarks.names FILE... [--show]

Each file is UTF-8 with a name on each line. It uses the built-in words alone.
"""

import argparse
import os
from pathlib import Path

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from accounts.safety.screening import Screen  # noqa: E402


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--show", action="store_true", help="print the names that are refused")
    options, screen = parser.parse_args(), Screen(added=[])
    for file in options.files:
        names = file.read_text("utf-8-sig").splitlines()
        refused = [name for name in names if screen.objection(name)]
        share = len(refused) / len(names)
        print(f"{file.name}: {len(refused):,} of {len(names):,} refused ({share:.3%})")
        if options.show:
            print(*refused, sep=", ")


if __name__ == "__main__":
    main()
