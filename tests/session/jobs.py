"""Jobs for a real worker process, which has to import them by name."""

import os
import socket
import time


def fails():
    raise KeyError("on purpose")


def dies_unless_in(parent):
    if os.getpid() != parent:
        os._exit(1)
    return "done"


def holds_open(port):
    with socket.create_connection(("127.0.0.1", port)):
        time.sleep(120)


def waits_for(flag):
    while not flag.exists():
        time.sleep(0.005)
