"""Arguments that `deal`, `solve` and `verify` share."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Collection

from games.rules import VARIANTS, BadSeed, is_seed


def add_variant(parser: ArgumentParser, among: Collection[str] = VARIANTS) -> None:
    parser.add_argument("--variant", required=True, type=str.lower, choices=among)


def seed(text: str) -> str:
    if not is_seed(text):
        raise ArgumentTypeError(f"{text[:70]!r} is not a seed. {BadSeed()}")
    return text
