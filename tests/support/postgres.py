"""A PostgreSQL server that a test may crash."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.bystander import frozen
from tests.support.server import free_port

USER = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root


def program(name):
    found = shutil.which(name) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default="")
    return found or pytest.skip(f"PostgreSQL's {name} is not installed")


class Cluster:
    def __enter__(self):
        self.folder, self.port = tempfile.mkdtemp(prefix="longwood-postgres-"), free_port()
        self.url = f"postgres://longwood@127.0.0.1:{self.port}/postgres"
        if USER:
            shutil.chown(self.folder, USER)
        self._run("initdb", "--username=longwood", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *error):
        self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder}"
        self._run("pg_ctl", "start", "--wait", "-o", options, "--log", f"{self.folder}/log")

    def crash(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    @contextmanager
    def crashed(self):
        """Crashes it, and starts it again however the block ends."""
        self.crash()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """Its connections stay open, and nothing answers on them."""
        first = Path(self.folder, "postmaster.pid").read_text().split()[0]
        with frozen(int(first)):
            others = subprocess.check_output(["ps", "-o", "pid=", "--ppid", first]).split()
            with frozen(*map(int, others)):
                yield

    def _run(self, name, *arguments):
        command = [program(name), "--pgdata", self.folder, *arguments]
        subprocess.run(command, user=USER, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)
