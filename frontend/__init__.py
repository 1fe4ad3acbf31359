"""The pages."""

import config.common.moved  # noqa: F401  (so that old paths still import)
