"""A phone without a browser, for tests and benchmarks: it makes the page's requests."""

import json
from http.client import HTTPConnection
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from president_gui.ui.phones.server import POLL_SECONDS


class Reply(NamedTuple):
    status: int
    body: bytes
    version: str


class Phone:
    def __init__(self, link: str, language: str = "en") -> None:
        """`link` is what the code holds."""
        address = urlsplit(link)
        self.host, self.token, self.language = address.netloc, address.fragment.partition("=")[2], language
        self.state: dict[str, Any] = {}
        self._version = ""

    def request(self, path: str, body: bytes | None = None, **headers: str) -> Reply:
        usual = {"X-Token": self.token, "Origin": f"http://{self.host}", "Accept-Language": self.language}
        connection = HTTPConnection(self.host, timeout=2 * POLL_SECONDS)
        try:
            connection.request("GET" if body is None else "POST", path, body, usual | headers)
            reply = connection.getresponse()
            return Reply(reply.status, reply.read(), reply.getheader("X-Version", ""))
        finally:
            connection.close()

    def look(self, wait: bool = False) -> dict[str, Any]:
        """The latest state. With `wait`, one that has not been seen yet."""
        reply = self.request("/state", None, **{"X-Version": self._version * wait})
        if reply.status == 200:
            self.state, self._version = json.loads(reply.body), reply.version
        return self.state

    def tap(self, verb: str, value: str = "") -> Reply:
        command = {"verb": verb, "value": value, "position": self.state.get("position", 0)}
        return self.request("/act", json.dumps(command).encode())

    def join(self, name: str) -> None:
        player = next(seat["player"] for seat in self.look()["seats"] if seat["name"] == name)
        self.token = json.loads(self.tap("join", player).body)["token"]

    def next_tap(self) -> tuple[str, str]:
        """On its turn: what someone who sheds their lowest cards would tap now."""
        free = [card["id"] for card in self.state["hand"] if not (card["dim"] or card["selected"])]
        if self.state["play"]["enabled"]:
            return "play", ""
        return ("card", free[0]) if free else ("pass", "")
