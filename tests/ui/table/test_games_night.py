"""A table that changes, from the window."""

from dataclasses import replace

from president_gui.engine.scoring import Goal
from president_gui.record import changes, load_match
from president_gui.record.match import Seat, Upcoming
from president_gui.session import lineup
from president_gui.text.places import Titles
from president_gui.ui import cast
from tests.matches import actions_of, scripted
from tools import samples

HANDS = ["3C 9C KC", "4D TD", "5H JH", "6S QS"]


def faces(d):
    names = d.table.session.names
    return dict(zip(names, cast.portraits(names, d.services.settings.portraits), strict=True))


def test_someone_leaves_someone_joins_and_the_group_plays_on(drive):
    d = drive(replace(scripted(HANDS, humans=3), goal=Goal("deals", 1), quick_passes=True))
    before = faces(d)
    d.click("player:1", "seat:1:easy", "remove:1", "add-player")
    d.type("Zoe")
    d.click("add-player", "seat:5:medium", "games", "more-games", "preset:Lockout")
    d.press("escape")
    d.click("done")
    assert d.services.library.flush()
    (path,) = d.services.data_dir.glob("matches/*.president")
    d = drive(file=path)
    d.play_deal()
    d.press("return")
    d.click("play-on", "deal")
    match = d.table.session.match
    assert (match.names, match.rules.lockout) == (("Ann", "Cy", "Di", "Zoe", "Maple"), True)
    assert (d.at_table, "Deal 2 of 4" in d.text, d.table.shown.table.players) == (True, True, 5)
    assert match.seed not in (None, scripted(HANDS).seed)
    assert match.earlier_seeds == ((1, scripted(HANDS).seed),)
    assert all(faces(d)[name] == before[name] for name in ("Ann", "Cy", "Di"))
    d.press("s")
    assert "Ben Left" in d.text and "Match number" not in d.text
    assert d.services.library.flush() and load_match(path) == match


def test_changes_wait_for_done_and_a_bad_one_is_explained(drive):
    d = drive(scripted(HANDS))
    match = d.table.session.match
    d.press("escape", "g")
    d.click("seat:1:expert", "cancel", "players", "remove:1", "remove:2", "remove:3", "done")
    assert "at least two players" in d.text
    assert d.table.session.match is match


def test_more_people_than_portraits_can_be_listed(drive):
    d = drive(samples.played(samples.seats_of(8), 0))
    d.press("g")
    for seat in range(3):
        d.app.top.focus = f"remove:{7 - seat}"
        d.press("return")
        d.click("add-player")
    d.click("done")
    assert len(d.table.session.match.upcoming.joining) == 3


def test_a_groups_own_titles_are_shown_wherever_titles_are(drive):
    match = scripted(["3C", "4D", "5H", "6S"], "3C", "4D", "5H", humans=2, exchange="double")
    d = drive(replace(match, titles=Titles("{Boss}", last="Dishwasher")))
    d.step()
    assert all(words in d.text for words in ("Ann is {Boss}", "Vice-President", "Second-last", "Dishwasher"))
    d.press("escape", "l")
    assert "Ann went out and is {Boss}." in d.text and " President" not in d.text


def test_the_cover_names_the_task_and_offers_only_a_legal_pass(drive):
    d = drive(scripted(HANDS, humans=3, previous=(0, 1, 2, 3)))
    assert "Next to give one card back" in d.text and not d.offers("pass-unseen")
    d.press("p")
    assert actions_of(d.table.session) == []


def test_a_double_pass_does_not_pass_for_the_next_player(drive):
    d = drive(scripted(HANDS, "3C", humans=4))
    d.press("space", "p", "p")
    assert actions_of(d.table.session) == ["3C", "pass"]
    d.click("pass-unseen")
    assert actions_of(d.table.session) == ["3C", "pass", "pass"]


def test_the_game_waits_for_someone_who_looks_out_of_turn(drive):
    d = drive(scripted(HANDS, "3C", humans=2), speed="normal")
    d.press("space", "4", "return", "i")
    d.click("look:0")
    d.wait(5)
    d.press("space")
    d.wait(5)
    assert (d.table.shown.seat, actions_of(d.table.session)) == (0, ["3C", "4D"])
    d.press("return")
    d.wait(5)
    assert len(actions_of(d.table.session)) > 2


def test_setup_offers_what_friends_need_only_to_friends_and_remembers_it(drive):
    d = drive()
    d.click("new-match")
    extras = ("quick-passes", "open-hands", "hints:0")
    assert not any(map(d.offers, extras))
    for seat, quick in ((1, False), (2, True)):
        d.click(f"seat:{seat}:none")
        assert d.app.controls.current["quick-passes"].value is quick
    for control in (*extras, "titles"):
        d.app.top.focus = control
        d.press("return")
    d.type("Boss")
    d.press("return")
    d.click("start")
    match, setup = d.table.session.match, drive().services.settings.setup
    for each in (match, setup):
        assert (each.quick_passes, each.open_hands, each.titles) == (False, True, Titles("Boss"))
        assert [seat.hints for seat in each.seats] == [False, True, True, True]


def test_a_cover_with_nothing_to_recap_says_so(drive):
    d = drive(scripted(HANDS, "3C", humans=3))
    d.press("i")
    d.click("look:0")
    d.wait(1)
    assert "Since your last turn Nobody has moved." in d.text


def test_a_problem_with_a_name_goes_once_it_is_retyped(drive):
    d = drive(scripted(HANDS))
    d.click("player:1", "add-player")
    d.type("Ann")
    d.click("done")
    assert "Two players are called Ann" in d.text
    d.type("e")
    assert "Two players" not in d.text


def test_a_friend_who_joins_a_lone_player_is_dealt_from_a_number_that_nobody_has_seen(drive):
    d = drive(scripted(HANDS))
    d.click("player:1", "add-player", "done")
    d.play_deal()
    d.press("return")
    match = d.table.session.match
    assert match.earlier_seeds == ((1, 7),) and match.seed not in (None, 7) and match.shown_seed is None


def test_a_friend_who_looks_at_their_cards_can_end_their_own_standing_pass(drive):
    d = drive(scripted(HANDS, "3C", humans=3))
    session = d.table.session
    session.standing_passes.update((0, 2))
    session.ask_to_look(2)
    d.wait(1)
    d.press("space")
    d.wait(1)
    d.click("ask-again")
    assert session.standing_passes == {0}


def test_the_cover_leaves_the_seats_tag_whole(drive):
    d = drive(scripted(["3C", "4D TD", "5H JH", "6S QS"], humans=2))
    d.wait(1)
    (tag,) = (label for label in d.app.canvas.labels if label.text == "To play")
    assert d.table.covered and tag.box.right < d.table.marks.plan.cover.x


def test_a_newcomer_sits_where_the_host_says_even_after_a_restart(drive):
    d = drive(scripted(HANDS, humans=2))
    d.press("g")
    d.click("add-player")
    d.type("Eve")
    d.click("after:4", "after:4")
    assert "After Ben" in d.text
    d.click("done")
    d = drive()
    d.click("continue")
    assert [seat.name for seat in d.table.session.match.next_seats] == ["Ann", "Ben", "Eve", "Cy", "Di"]


def test_the_goal_can_change_and_the_match_can_end_at_once(drive):
    match = samples.played(samples.seats_of(4, 2), 2).with_next_deal()
    d = drive(match)
    d.click("menu", "change-goal", "goal:deals", *["goal-number:less"] * 2)
    assert not d.offers("goal-number:less")
    d.click("done")
    assert d.table.session.match.goal == ("deals", 3)
    d.click("menu", "change-goal", "end-match")
    assert "will not count" in d.text
    d.click("accept")
    d.step(2)
    assert "wins the match" in d.text and d.services.library.flush()
    saved = load_match(d.table.session.file.path)
    assert (saved.winner, saved.points, len(saved.deals)) == (match.standings[0], match.points, 2)


def test_a_match_ended_in_mid_deal_keeps_what_has_changed_at_the_table():
    first = samples.played(samples.seats_of(4, 3), 1)
    match = changes.with_upcoming(
        first, Upcoming((Seat("Eve"),), frozenset({1}), after=(2,))
    ).with_next_deal()
    match = changes.renamed(match, 0, "Zoë")
    ended = changes.ended_now(match)
    assert ended.points == first.points and ended.names[0] == "Zoë" and ended.next_seats == match.seats
    again = lineup.rematch(ended)
    assert (again.names, again.goal) == (match.names, match.goal)
    assert ended.seed is None and ended.seed_of(0) == match.seed  # the second deal's cards were seen
