"""Tasks for a real worker process, which has to import them by name."""

import os
import time

from president_gui.session.worker import Urgency, deadline, sliced


def process_id():
    yield os.getpid()


def fails():
    yield 1
    raise KeyError("on purpose")


def dies_unless_in(parent):
    if os.getpid() != parent:
        os._exit(1)
    yield "done"


def holds_open(port):
    import socket

    with socket.create_connection(("127.0.0.1", port)):
        yield "connected"
        time.sleep(120)


def never_ends():
    yield os.getpid()
    time.sleep(600)


@deadline(0.5)
def overruns():
    yield from never_ends()


@deadline(1)
def slow_but_steady():
    for step in range(6):
        time.sleep(0.25)
        yield step


def thinks(seconds):
    time.sleep(seconds)
    yield os.getpid()


def echoes(value):
    yield value


def exits():
    raise SystemExit("The program has moved.")
    yield


def counts_for_ever():
    while True:
        time.sleep(0.001)
        yield os.getpid()


@sliced(Urgency.SPARE)
def waits_for(flag):
    yield "started"
    while not flag.exists():
        time.sleep(0.001)
        yield None
    yield os.getpid()


def makes(flag):
    flag.mkdir()
    yield os.getpid()
