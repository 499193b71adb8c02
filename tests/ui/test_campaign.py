from dataclasses import replace

from president_gui.bots.rivals import RivalBot
from president_gui.record.campaign import RIVALS, ROAD, VENUES
from president_gui.session.lineup import bot_seed
from president_gui.text.banter import LINES
from president_gui.ui.table.control.campaign_mode import Banter
from tools import samples
from tools.listener import Listener


def with_wins(drive, venues):
    d = drive()
    for venue in venues:
        d.services.library.new_file().save(samples.campaign_win(venue))
    d.services.library.flush()
    return drive()


def test_a_newcomer_reaches_the_first_card_in_three_clicks_and_meets_the_rivals_own_styles(drive):
    d = drive()
    d.click("road")
    assert "New rule: Card exchange" in d.text
    d.click("start")
    d.until_needed()
    assert d.offers(f"card:{d.table.session.view.hand[0]}")
    d.play_deal()
    match = d.table.session.match
    for deal, action in zip(match.deals[0].positions(), match.deals[0].actions, strict=False):
        if seat := deal.turn:
            assert action == RivalBot(match.names[seat], bot_seed(match, seat)).choose(deal.view(seat))
    d.click("menu")
    assert not d.offers("players")


def test_a_table_opens_with_the_one_before_and_an_unfinished_one_is_resumed(drive):
    d = with_wins(drive, ROAD[:1])
    d.click("road", "table:train")
    assert not d.offers("start") and "finish in the top two here: The Corner Café" in d.text
    d.click("table:cafe", "start")
    seed = d.table.session.match.seed
    d = drive()
    d.click("road", "resume")
    assert (d.table.session.match.seed, d.table.mode.venue.id) == (seed, "cafe")


def test_a_win_earns_its_reward_and_nothing_else(drive):
    d = with_wins(drive, [VENUES["hall"]])
    d.click("settings", "card-back:ember")
    assert d.services.settings.back == "ember" and d.offers("felt:wine") and not d.offers("felt:kitchen")
    d = with_wins(drive, ROAD[:1])
    d.click("road", "table:kitchen", "use-reward")
    assert d.services.settings.felt == "kitchen"


def test_deleting_warns_only_if_it_would_cost_a_star(drive):
    d = with_wins(drive, [ROAD[0]] * 2)
    d.click("history", "delete")
    assert "star" not in d.text
    d.click("accept", "delete")
    assert "stars on the road to the palace" in d.text
    d.click("accept", "back", "road")
    assert "0 of 24 stars" in d.text


def test_only_winning_the_palace_has_the_ending(drive):
    d = drive(samples.campaign_win(ROAD[0]))
    d.step(2)
    assert "Your reward: Honey felt" in d.text and not d.offers("play-on")
    d.press("return")
    d.step(2)
    assert "Table 2 of 8" in d.text
    d = drive(samples.campaign_win(ROAD[-1]))
    d.step(2)
    d.press("return")
    assert "The palace is yours!" in d.text


def test_no_line_is_said_twice_and_every_rival_has_a_say():
    speakers = set()
    for venue in ROAD:
        banter, match = Banter(venue.rivals), samples.campaign_match(venue, 1)
        events = [event for deal in match.deals for event in deal.state.events]
        said = list(filter(None, map(banter.hear, events, events[:1] + events)))
        assert venue.deals * 2 <= len(said) == len(set(said)) < len(events) / 10
        assert all(line in LINES[venue.rivals[seat - 1]] for seat, line in said)
        speakers.update(venue.rivals[seat - 1] for seat, _ in said)
    assert speakers == set(RIVALS)


def test_a_rival_is_seen_and_heard_unless_quieted_and_remembers_after_a_resume(drive):
    fresh = samples.campaign_match(ROAD[0], 1, 0)
    d = drive()
    ear = Listener(d)
    d.go.play(fresh)
    d.step(20)
    assert "Ooh, cards!" in d.text and "Clover: Ooh, cards!" in ear.heard()
    d.until_needed()
    d.wait(2.2)
    assert d.table.mode.bubble is None
    d = drive(samples.campaign_match(ROAD[0], 1, 1).with_next_deal())
    assert "Small bird" in d.text
    d.services.store.update(rivals_talk=False)
    d.go.play(replace(fresh, started=1.0))
    d.step(2)
    assert d.table.mode.bubble is None
