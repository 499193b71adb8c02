import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import Future
from pathlib import Path

import pytest

from president_gui.session.worker import Worker, Workers, WorkerTimeout
from tests.session import jobs

ROOT = Path(__file__).parents[2]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP or nice")


@pytest.fixture
def worker():
    with Worker(time_limit=60) as worker:
        yield worker


def process_of(worker):
    return worker.submit(os.getpid).result()


def test_work_happens_in_another_process_whose_death_is_survived(worker):
    first = process_of(worker)
    os.kill(first, signal.SIGTERM)
    worker.submit(time.sleep, 0.2).result()
    assert len({first, process_of(worker), os.getpid()}) == 3


@pytest.mark.parametrize(
    ("job", "error"), [((jobs.fails,), KeyError), ((os.stat, "no such file"), FileNotFoundError)]
)
def test_a_jobs_own_error_is_raised_and_costs_no_process(worker, job, error):
    before = process_of(worker)
    with pytest.raises(error):
        worker.submit(*job).result()
    assert process_of(worker) == before


def test_a_job_that_no_process_survives_is_done_here(worker):
    assert worker.submit(jobs.dies_unless_in, os.getpid()).result() == "done"


@posix_only
@pytest.mark.parametrize("size", [1, 5_000_000], ids=["small job", "job that fills the pipe"])
def test_a_stopped_process_is_replaced_and_its_job_is_done(worker, monkeypatch, size):
    stopped, limits, exception = process_of(worker), [0.1], Future.exception
    monkeypatch.setattr(Future, "exception", lambda self, limit: exception(self, (limits or [limit]).pop()))
    os.kill(stopped, signal.SIGSTOP)
    assert worker.submit(len, bytes(size)).result() == size
    with pytest.raises(ProcessLookupError):
        os.kill(stopped, 0)


def test_a_job_that_always_hangs_is_given_up_and_frees_the_worker(worker):
    worker.time_limit = 0.2
    with pytest.raises(WorkerTimeout):
        worker.submit(time.sleep, 600).result()
    worker.time_limit = 60
    assert process_of(worker) != os.getpid()


def test_a_waiting_job_can_be_cancelled(worker, tmp_path):
    worker.submit(jobs.waits_for, tmp_path / "flag")
    assert worker.submit(os.mkdir, tmp_path / "made").cancel()
    (tmp_path / "flag").touch()
    process_of(worker)
    assert not (tmp_path / "made").exists()


def test_when_the_program_has_moved_jobs_run_here(worker, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    assert process_of(worker) == os.getpid()


@posix_only
def test_only_the_background_runs_at_low_priority():
    foreground, background, _ = workers = Workers.create()
    try:
        niceness = [each.submit(os.nice, 0) for each in (foreground, background)]
        assert [each.result() for each in niceness] == [os.nice(0), min(19, os.nice(0) + 10)]
    finally:
        workers.shutdown()


@posix_only
def test_quitting_with_a_stopped_process_leaves_nothing_behind_and_prints_nothing():
    app = (
        "import os, signal, time; from president_gui.session.worker import Workers;"
        "workers = Workers.create(); child = workers.foreground.submit(os.getpid).result();"
        "os.kill(child, signal.SIGSTOP); workers.foreground.submit(time.sleep, 600); time.sleep(0.05);"
        "workers.shutdown(); print(child)"
    )
    ran = subprocess.run([sys.executable, "-c", app], cwd=ROOT, capture_output=True, timeout=60, check=True)
    assert not ran.stderr
    with pytest.raises(ProcessLookupError):
        os.kill(int(ran.stdout), 0)


def test_a_worker_does_not_outlive_a_killed_app():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(60)
        app = (
            "from president_gui.session.worker import Worker; from tests.session import jobs;"
            f"Worker(120).submit(jobs.holds_open, {server.getsockname()[1]}).result()"
        )
        with subprocess.Popen([sys.executable, "-c", app], cwd=ROOT) as parent:
            try:
                connection, _ = server.accept()
            finally:
                parent.kill()
        connection.settimeout(30)
        with connection, pytest.raises(ConnectionError):
            if connection.recv(1) == b"":
                raise ConnectionResetError  # Windows raises this itself
