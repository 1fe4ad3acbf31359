"""Who is calling, their limits, and the signed-in socket."""

import config.common.moved  # noqa: F401  (so that old paths still import)
