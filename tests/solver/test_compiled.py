"""Compiled code is kept on disk, and the solver does without what it finds damaged there."""

import shutil

import pytest

from solver import compiled


def double(number):
    return 2 * number


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Does as a new process would, and says whether the code came from the disk."""
    monkeypatch.setattr(compiled, "cache_directory", lambda: tmp_path / "compiled")
    monkeypatch.setattr("numba.config.CACHE_DIR", "")  # so that it is put back

    def was_kept():
        function = compiled.entry_point(double)
        assert function(21) == 42
        return bool(function.stats.cache_hits)

    return was_kept


@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"])
@pytest.mark.parametrize("left", [b"", bytes(100)], ids=["empty", "zeros"])
def test_a_damaged_file_is_compiled_again_once(tmp_path, start, files, left):
    assert not start()
    (file,) = tmp_path.rglob(files)
    file.write_bytes(left)
    assert [start(), start()] == [False, True]


def test_code_that_cannot_be_kept_still_runs(tmp_path, start):
    function = compiled.entry_point(double)
    shutil.rmtree(tmp_path / "compiled")
    (tmp_path / "compiled").touch()
    assert function(21) == 42
