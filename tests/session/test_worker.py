import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from president_gui.session import worker as worker_module
from president_gui.session.worker import DeadlineError, Worker
from tests.session import jobs


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def results(job, into=None):
    found, deadline = [] if into is None else into, time.monotonic() + 60
    while not job.done:
        assert time.monotonic() < deadline
        found += job.take()
        time.sleep(0.005)
    return found


def first_result(job):
    deadline = time.monotonic() + 60
    while not (found := job.take()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found[0]


can_be_stopped = pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs SIGSTOP")


def test_work_happens_in_another_process_whose_death_is_survived(worker):
    (first,) = results(worker.submit(jobs.process_id))
    os.kill(first, signal.SIGTERM)
    (second,) = results(worker.submit(jobs.process_id))
    assert len({first, second, os.getpid()}) == 3


@pytest.mark.skipif(sys.platform == "win32", reason="Python starts no tracker there")
def test_a_worker_is_the_only_process_started():
    pytest.importorskip("psutil")
    app = (
        "import psutil; from president_gui.session.worker import Worker;"
        "from tests.session import jobs, test_worker;"
        "worker = test_worker.first_result(Worker().submit(jobs.process_id));"
        "print([each.pid for each in psutil.Process().children(recursive=True)] == [worker])"
    )
    assert subprocess.check_output([sys.executable, "-c", app], cwd=Path(__file__).parents[2]) == b"True\n"


def test_an_error_arrives_after_the_results_before_it(worker):
    with pytest.raises(KeyError, match="on purpose"):
        results(worker.submit(jobs.fails), found := [])
    assert found == [1]


def test_a_job_that_no_process_survives_is_done_here(worker):
    assert results(worker.submit(jobs.dies_unless_in, os.getpid())) == ["done"]


@can_be_stopped
@pytest.mark.parametrize("size", [1, 5_000_000], ids=["waiting to receive", "waiting to send"])
def test_a_stopped_process_is_replaced(worker, monkeypatch, size):
    (stopped,) = results(worker.submit(jobs.process_id))
    monkeypatch.setattr(worker_module, "SILENCE_SECONDS", 0.5)
    os.kill(stopped, signal.SIGSTOP)
    assert results(worker.submit(jobs.echoes, bytes(size)))[-1] == bytes(size)
    with pytest.raises(ProcessLookupError):
        os.kill(stopped, 0)


def test_a_process_that_is_only_thinking_is_left_alone(worker, monkeypatch):
    first = results(worker.submit(jobs.process_id))
    monkeypatch.setattr(worker_module, "SILENCE_SECONDS", 1.5)
    assert results(worker.submit(jobs.thinks, 2)) == first


@can_be_stopped
def test_quitting_with_a_stopped_process_leaves_nothing_behind():
    app = (
        "import os, signal; from president_gui.session.worker import Worker;"
        "from tests.session import jobs, test_worker; worker = Worker();"
        "child = test_worker.first_result(worker.submit(jobs.never_ends));"
        "os.kill(child, signal.SIGSTOP); worker.close(); print(child)"
    )
    child = subprocess.check_output([sys.executable, "-c", app], cwd=Path(__file__).parents[2], timeout=60)
    with pytest.raises(ProcessLookupError):
        os.kill(int(child), 0)


def test_the_deadline_is_for_each_result_and_frees_the_worker(worker):
    results(worker.submit(jobs.process_id))
    assert results(worker.submit(jobs.slow_but_steady)) == list(range(6))
    with pytest.raises(DeadlineError, match="overruns"):
        results(worker.submit(jobs.overruns), found := [])
    assert results(worker.submit(jobs.process_id)) != found != []


def test_cancelling_stops_a_job_that_is_running_and_skips_one_that_is_not(worker):
    running, waiting = worker.submit(jobs.never_ends), worker.submit(jobs.fails)
    busy = first_result(running)
    waiting.cancel()
    running.cancel()
    assert results(worker.submit(jobs.process_id)) != [busy]
    assert running.done and waiting.done


def test_when_the_program_has_moved_jobs_run_here_and_closing_stops_them(worker, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    job = worker.submit(jobs.counts_for_ever)
    assert first_result(job) == os.getpid()
    worker.close()
    results(job)


@pytest.mark.parametrize("failure", [SystemExit, ImportError, RuntimeError])
def test_no_failure_to_start_a_process_ends_the_worker(worker, monkeypatch, failure):
    def fail(method):
        raise failure

    monkeypatch.setattr("multiprocessing.get_context", fail)
    with pytest.raises(SystemExit, match="has moved"):
        results(worker.submit(jobs.exits))
    assert results(worker.submit(jobs.process_id)) == [os.getpid()]


def test_a_worker_does_not_outlive_a_killed_app():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(60)
        app = (
            "import time; from president_gui.session.worker import Worker; from tests.session import jobs;"
            f"Worker().submit(jobs.holds_open, {server.getsockname()[1]}); time.sleep(120)"
        )
        with subprocess.Popen([sys.executable, "-c", app], cwd=Path(__file__).parents[2]) as parent:
            try:
                connection, _ = server.accept()
            finally:
                parent.kill()
        connection.settimeout(30)
        with connection, pytest.raises(ConnectionError):
            if connection.recv(1) == b"":
                raise ConnectionResetError  # Windows raises this itself


@pytest.mark.parametrize("has_moved", [False, True])
def test_a_sliced_job_gives_way_and_then_goes_on(worker, tmp_path, monkeypatch, has_moved):
    monkeypatch.setattr(worker_module, "has_moved", lambda: has_moved)
    spare = worker.submit(jobs.waits_for, tmp_path / "flag")
    assert first_result(spare) == "started"
    assert results(worker.submit(jobs.makes, tmp_path / "flag")) == results(spare)


def test_a_sliced_job_starts_again_in_a_new_process_and_is_cancelled_without_one(worker, tmp_path):
    spare = worker.submit(jobs.waits_for, tmp_path / "flag")
    first_result(spare)
    os.kill(results(worker.submit(jobs.process_id))[0], signal.SIGTERM)
    assert first_result(spare) == "started"
    process = results(worker.submit(jobs.process_id))
    spare.cancel()
    assert results(spare) == [] and results(worker.submit(jobs.process_id)) == process
