"""Settings for a server that has one more variant. Its row is all that is added."""

from config.settings import *  # noqa: F403
from games.rules import VARIANTS
from tests.support.variants import SEVEN_PILES

VARIANTS[SEVEN_PILES.key] = SEVEN_PILES
