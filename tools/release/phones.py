"""Three headless Chromium phones scan the code in a screenshot, and play a Daifugo match in the executable.

One of them reloads on the way, and one goes offline.
"""

import argparse
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright

from president_gui.engine.rules import PRESETS
from president_gui.record.match import Match
from tools.release import BUILD, DIST, ROOT
from tools.release.desktop import add_album_option, virtual_desktop
from tools.release.game import Game, Launcher, running
from tools.release.play import rule_flags
from tools.release.steps import PATIENCE, poll, program, require

_RULES = rule_flags(PRESETS["Daifugo"])
_TABLE = "--seats human,human,human --deals 2 --seed 7 --quick-passes --speed instant --window 1024x600"
_FLAGS = f"--phones 127.0.0.1 {_TABLE} {_RULES}"
_QUIET = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
_SCREENS = (("en-GB", 360, 560), ("ja-JP", 390, 844), ("de-DE", 360, 640))
_RELOAD_AT, _OFFLINE_AT = 5, 12  # moves
# A check box ticks at once, so only the state that the page is showing tells that the table has answered.
_CONFIRMED = "(id) => state.hand.some((card) => card.id === id && card.selected)"
_FITS = """() => {
    const table = document.getElementById("table");
    const boxes = [...table.querySelectorAll("input, button")].map((each) => each.getBoundingClientRect());
    const large = boxes.every((box) => box.width >= 43.5 && box.height >= 43.5);
    return large && table.scrollHeight <= table.clientHeight;
}"""


def scan(game: Game) -> str:
    game.desktop.save(picture := BUILD / "code.png")
    read = subprocess.run(
        [program("zbarimg"), "--quiet", "--raw", "--nodbus", picture], capture_output=True, text=True
    )
    return read.stdout.strip()


class BrowserPhone:
    def __init__(self, browser: Browser, locale: str, width: int, height: int, album: Path | None) -> None:
        self.context = browser.new_context(
            locale=locale,
            viewport={"width": width, "height": height},
            device_scale_factor=2,
            is_mobile=True,
            has_touch=True,
        )
        self.page: Page = self.context.new_page()
        self.errors: list[str] = []
        self._locale, self._album = locale, album
        self._kept: set[str] = set()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def keep(self, name: str) -> None:
        if self._album and name not in self._kept:
            self._kept.add(name)
            self.page.screenshot(path=self._album / f"phone-{self._locale[:2]}-{name}.png")

    @property
    def selected(self) -> list[str]:
        return [
            box.get_attribute("aria-label") or ""
            for box in self.page.get_by_role("checkbox", checked=True).all()
        ]

    def select(self) -> bool:
        """The lowest cards that can be played or given. False if there are none."""
        page = self.page
        while page.locator("#play").is_disabled():
            free = page.locator("#hand .card:not(.dim) input:not(:checked)")
            if not free.count():
                return False
            card = free.first.locator("..").get_attribute("data-id")
            free.first.tap()
            confirmed = poll(partial(page.evaluate, _CONFIRMED, card), PATIENCE)
            require(confirmed, f"A tap on {card} did not select it.")
        return True

    def reload(self) -> None:
        before = self.selected
        self.page.reload()
        expect(self.page.locator("#play")).to_be_enabled()
        require(self.selected == before, "The selection did not outlast a reload.")

    def lose_the_network(self) -> None:
        before = self.selected
        self.context.set_offline(True)
        expect(self.page.get_by_role("alert")).to_have_text(re.compile(r"\S"))
        self.keep("offline")
        self.context.set_offline(False)
        expect(self.page.get_by_role("alert", include_hidden=True)).to_be_empty()
        require(self.selected == before, "The selection did not outlast a lost network.")


def _moves(match: Match | None) -> int:
    return sum(len(deal.actions) + 1 for deal in match.deals) if match else 0


def _play(game: Game, phones: list[BrowserPhone]) -> Match:
    troubles = [(_RELOAD_AT, BrowserPhone.reload), (_OFFLINE_AT, BrowserPhone.lose_the_network)]
    troubled: BrowserPhone | None = None
    while (match := game.wait_for("the match file", game.match)).winner is None:
        deal = match.deals[-1].state
        if deal.turn is None:
            for phone in phones:
                expect(phone.page.locator("#result .score")).to_have_count(len(phones))
                phone.keep("result")
            game.desktop.press("Return")
        elif any(action.cards for action in deal.legal_actions()):
            phone = phones[deal.turn]
            expect(phone.page.locator("body.turn #hand input")).to_have_count(len(deal.hands[deal.turn]))
            require(phone.select(), "The phone offers no card, though one can be played.")
            require(phone.page.evaluate(_FITS), "The page does not fit, or has a target under 44 pixels.")
            phone.keep("exchange" if deal.table.debts else "answer" if deal.table.pile else "lead")
            game.desktop.keep("phones-table")
            if troubles and _moves(match) >= troubles[0][0] and phone is not troubled:
                troubles.pop(0)[1](troubled := phone)
            phone.page.wait_for_timeout(350)  # or it could be taken for a double tap
            phone.page.locator("#play").tap()
        game.wait_for("the next move", lambda: _moves(game.match()) > _moves(match))
    require(not troubles, "The match ended before a phone had reloaded and another had gone offline.")
    return match


def check_phones(launcher: Launcher, album: Path | None) -> None:
    expect.set_options(timeout=1000 * PATIENCE / 6)
    with (
        virtual_desktop(album) as desktop,
        running(launcher, _FLAGS, desktop) as game,
        sync_playwright() as driver,
    ):
        browser = driver.chromium.launch(executable_path=program("chromium"), args=_QUIET)
        link = game.wait_for("a code that can be read", lambda: scan(game), every=0.5)
        phones = [BrowserPhone(browser, *screen, album) for screen in _SCREENS]
        for number, phone in enumerate(phones, 1):
            phone.page.goto(link)
            seat = phone.page.get_by_role("button", name=f"Player {number}", exact=True)
            expect(seat).to_be_visible()
            phone.keep("join")
            seat.tap()
            expect(phone.page.get_by_role("heading")).to_contain_text(str(number))
            require(not phone.page.get_by_role("checkbox").count(), "Cards came before the host went on.")
            phone.keep("waiting")
        desktop.keep("phones-join")
        desktop.press("Return")
        match = _play(game, phones)
        for phone in phones:
            expect(phone.page.locator("#result .score")).to_have_count(len(phones))
            phone.keep("end")
            require(not phone.errors, f"The page's script failed: {phone.errors}")
        game.close()
    print(f"Three phones played a match of {_moves(match) - len(match.deals)} moves.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checkout", action="store_true", help="play the source instead")
    add_album_option(parser)
    args = parser.parse_args()
    source = Launcher([sys.executable, "-m", "president_gui"], {"PYTHONPATH": str(ROOT)})
    check_phones(source if args.checkout else Launcher([DIST / "President"]), args.screenshots)
