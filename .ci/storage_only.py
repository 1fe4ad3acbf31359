"""A pytest plugin that leaves out the tests that cannot tell one database from another."""

import pytest

# A test reaches a database through pytest-django, or through a server, which needs a folder.
WAYS_TO_STORAGE = {"db", "transactional_db", "tmp_path_factory"}
MARKERS = {"django_db", "servers"}


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Function]) -> None:
    config.hook.pytest_deselected(items=[item for item in items if not _may_use_storage(item)])
    items[:] = filter(_may_use_storage, items)


def _may_use_storage(item: pytest.Function) -> bool:
    markers = {marker.name for marker in item.iter_markers()}
    return bool(markers & MARKERS or WAYS_TO_STORAGE.intersection(item.fixturenames))
