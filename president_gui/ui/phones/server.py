"""The web server that phones talk to. Its threads know no game: they pass on bytes, and queue commands.

A phone polls `/state`, which waits until there is something new, and posts commands to `/act`.
"""

import errno
import json
import logging
import secrets
import socket
import threading
import time
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from ipaddress import IPv4Address
from queue import Full, Queue
from typing import Any, NamedTuple

import ifaddr
from waitress import wasyncore
from waitress.server import create_server

from president_gui.engine.rules import MAX_PLAYERS
from president_gui.text import language

PORTS = range(47300, 47320)  # the first that is free, so that a firewall's rule and a phone's storage last
POLL_SECONDS = 10
_STEP = 0.2  # seconds
_AWAY_SECONDS = 1.5 * POLL_SECONDS
_LARGEST_BODY, _LARGEST_HEADERS, _MOST_QUEUED = 512, 8192, 64
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "virtual", "vmnet", "vmware", "tun", "tap", "wg", "vpn")
_HEADERS = [
    ("Cache-Control", "no-store"),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
    (
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
]
JSON = "application/json"


def addresses() -> list[str]:
    """This computer's private addresses, the likeliest to be the home network first."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for ip in (IPv4Address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if ip.is_private and not (ip.is_loopback or ip.is_link_local or ip.is_unspecified):
                found.append((virtual, not str(ip).startswith("192.168."), str(ip)))
    return list(dict.fromkeys(address for *_, address in sorted(found)))


class File(NamedTuple):
    type: str
    content: bytes


class Reply(NamedTuple):
    status: HTTPStatus
    file: File = File("text/plain", b"")


class RateLimit:
    """A token bucket."""

    def __init__(self, a_second: float, burst: float) -> None:
        self._a_second, self._burst = a_second, burst
        self._left, self._at = burst, time.monotonic()

    def allows(self) -> bool:
        now = time.monotonic()
        self._left, self._at = min(self._burst, self._left + (now - self._at) * self._a_second), now
        if allowed := self._left >= 1:
            self._left -= 1
        return allowed


@dataclass(eq=False)
class Phone:
    language: str
    token: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    state: bytes = b""
    state_language: str = ""
    polls: int = 0
    polled_at: float = field(default_factory=time.monotonic)
    limit: RateLimit = field(default_factory=lambda: RateLimit(30, 60))

    @property
    def away(self) -> bool:
        return time.monotonic() - self.polled_at > _AWAY_SECONDS


class Command(NamedTuple):
    phone: Phone
    verb: str
    value: str
    position: int  # the one that the phone was showing


class Server:
    def __init__(
        self, address: str, files: Mapping[str, File], words: Mapping[str, File], wake: Callable[[], object]
    ) -> None:
        """`words` are the page's, by language. `wake` is called on a server thread when a command has come.

        Raises OSError if it cannot listen.
        """
        self.commands: Queue[Command] = Queue(_MOST_QUEUED)
        self.lobby = b""  # what a phone with the secret is shown
        self.secret: str | None = None  # for as long as phones may join
        self._files, self._words, self._wake = files, words, wake
        self._phones: dict[str, Phone] = {}
        self._changed, self._closed = threading.Condition(), False
        self._strangers = RateLimit(100, 400)  # eight phones load the page at once
        listener = _listen(address)
        self.host = f"{address}:{listener.getsockname()[1]}"
        logging.getLogger("waitress").setLevel(logging.ERROR)
        self._sockets: dict[int, Any] = {}
        self._waitress: Any = create_server(
            self._serve,
            self._sockets,
            sockets=[listener],
            threads=MAX_PLAYERS + 4,  # each phone's poll holds one
            max_request_body_size=_LARGEST_BODY + 1,
            max_request_header_size=_LARGEST_HEADERS,
            channel_timeout=2 * POLL_SECONDS,
            cleanup_interval=POLL_SECONDS,
            connection_limit=200,
            ident="President",
        )
        threading.Thread(target=self._run, name="phones", daemon=True).start()

    def _run(self) -> None:
        """Waitress has no way to be stopped from another thread, so its loop is run a step at a time."""
        while not self._closed:
            wasyncore.loop(_STEP, map=self._sockets, count=1)
        self._waitress.task_dispatcher.shutdown()  # first, since its threads write to the sockets
        wasyncore.close_all(self._sockets)

    def close(self) -> None:
        """It does not wait for the threads to end."""
        with self._changed:
            self.secret, self._closed = None, True
            self._phones.clear()
            self._changed.notify_all()

    def send(self, phone: Phone, state: bytes, state_language: str) -> None:
        with self._changed:
            phone.state, phone.state_language = state, state_language
            self._changed.notify_all()

    def end(self, phone: Phone) -> None:
        """Its token stops working."""
        with self._changed:
            self._phones.pop(phone.token, None)
            self._changed.notify_all()

    # The rest runs on the server's threads.

    def _serve(self, request: dict[str, Any], start: Callable[..., object]) -> Iterable[bytes]:
        status, (type, content) = self._reply(request)
        version = [("X-Version", _version(content)), ("Content-Type", type)] if content else []
        start(f"{status.value} {status.phrase}", [*_HEADERS, *version])
        return [content]

    def _reply(self, request: dict[str, Any]) -> Reply:
        method, path, token = request["REQUEST_METHOD"], request["PATH_INFO"], request.get("HTTP_X_TOKEN", "")
        # These stop another site in a phone's browser, or in the host's, from using the server.
        foreign = method != "GET" and request.get("HTTP_ORIGIN") != f"http://{self.host}"
        if request.get("HTTP_HOST") != self.host or foreign:
            return Reply(HTTPStatus.FORBIDDEN)
        with self._changed:
            phone = self._phones.get(token)
            if not (phone.limit if phone else self._strangers).allows():
                return Reply(HTTPStatus.TOO_MANY_REQUESTS)
        code = language.first_spoken(
            each.partition(";")[0] for each in request.get("HTTP_ACCEPT_LANGUAGE", "").split(",")[:8]
        )
        if (method, path) not in (("GET", "/state"), ("POST", "/act")):
            file = self._words[code] if path == "/words.json" else self._files.get(path)
            return Reply(HTTPStatus.OK, file) if file and method == "GET" else Reply(HTTPStatus.NOT_FOUND)
        if not (
            phone or ((secret := self.secret) and secrets.compare_digest(token.encode(), secret.encode()))
        ):
            return Reply(HTTPStatus.FORBIDDEN)
        if method == "POST":
            return self._queue(phone, code, request["wsgi.input"].read())
        if phone is None:
            return Reply(HTTPStatus.OK, File(JSON, self.lobby))
        return self._poll(phone, code, request.get("HTTP_X_VERSION", ""))

    def _poll(self, phone: Phone, code: str, seen: str) -> Reply:
        with self._changed:
            phone.language, phone.polled_at = code, time.monotonic()
            phone.polls = this = phone.polls + 1
            self._changed.notify_all()  # which ends the phone's earlier poll

            def news() -> bool:
                return phone.state_language == code and _version(phone.state) != seen

            self._changed.wait_for(
                lambda: news() or phone.polls != this or phone.token not in self._phones, POLL_SECONDS
            )
            if phone.token not in self._phones:
                return Reply(HTTPStatus.FORBIDDEN)
            return Reply(HTTPStatus.OK, File(JSON, phone.state)) if news() else Reply(HTTPStatus.NO_CONTENT)

    def _queue(self, phone: Phone | None, code: str, body: bytes) -> Reply:
        """The secret is good for joining alone, and a token for everything else."""
        fields = None
        with suppress(ValueError):
            fields = json.loads(body)
        match fields:
            case {"verb": str(verb), "value": str(value), "position": int(position)} if (verb == "join") == (
                phone is None
            ):
                command = Command(phone or Phone(code), verb, value, position)
            case _:
                return Reply(HTTPStatus.BAD_REQUEST)
        with self._changed:
            try:
                self.commands.put_nowait(command)
            except Full:
                return Reply(HTTPStatus.TOO_MANY_REQUESTS)
            if phone is None:
                self._phones[command.phone.token] = command.phone
        self._wake()
        return Reply(HTTPStatus.OK, File(JSON, json.dumps({"token": command.phone.token}).encode()))


def _version(content: bytes) -> str:
    return f"{zlib.crc32(content):x}-{len(content)}"


def _listen(address: str) -> socket.socket:
    for port in PORTS[:-1]:
        try:
            return socket.create_server((address, port))
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    return socket.create_server((address, PORTS[-1]))
