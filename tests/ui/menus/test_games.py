from president_gui.engine.rules import OPTIONS, PRESETS, Rules, applies
from president_gui.text.rules import option_groups
from tests.ui.menus.test_setup import tab_to


def is_chosen(d, control):
    return d.app.controls.current[control].value


def test_the_best_known_games_come_first_and_the_rest_wait_to_be_asked_for(drive):
    d = drive()
    d.click("new-match", "games")
    assert d.offers("preset:Spanish") and not d.offers("preset:Contest") and not d.offers("jokers")
    d.click("more-games")
    assert all(d.offers(f"preset:{key}") for key in PRESETS)
    d.click("preset:Contest", "done", "games")
    assert is_chosen(d, "preset:Contest")


def test_a_game_can_be_read_about_before_it_is_played(drive):
    d = drive()
    d.click("new-match", "games", "preset:German", "how-to-play")
    assert "The lowest card is a 7" in d.text


def test_every_option_can_be_changed_by_keyboard(drive):
    d = drive()
    d.click("new-match", "games", "own-rules")
    # Each of these two makes another option meaningless, so they come last.
    late = {"deck": "deck", "twos_clear": "twos_clear"}
    steps = [(names[0], name) for names in option_groups().values() for name in names if name not in late]
    for group, name in [*steps, *late.items()]:
        if not is_chosen(d, f"group:{group}"):
            tab_to(d, f"group:{group}")
            d.press("space")
        tab_to(d, name)
        d.press("space")
        if d.offers("no-card"):
            d.press("tab", "tab", "tab", "return")
    d.press("escape", "escape", "return")
    rules = d.table.session.match.rules
    unchanged = {option.name for option in OPTIONS if option.chosen(rules) == option.choices[0]}
    assert unchanged == {"eights_clear", "spade_three", "joker_beats"}
    assert not any(applies(name, rules) for name in unchanged)


def test_an_option_that_does_not_apply_is_hidden_and_left_out(drive):
    d = drive()
    d.click("new-match", "games", "own-rules", "jokers:one", "joker_use:high", "jokers:none")
    assert not d.offers("joker_use")
    d.click("done", "start")
    assert d.table.session.match.rules == Rules()


def test_a_card_is_picked_from_the_pictures_of_the_deck_in_use(drive):
    d = drive()
    d.click("new-match", "games", "preset:German", "own-rules", "group:exchange", "first_lead")
    assert is_chosen(d, "card:7D") and not d.offers("card:3C")
    d.click("card:QH")
    assert "Whoever holds the queen of hearts" in d.text and d.offers("must_open")
    d.click("first_lead", "no-card")
    assert not d.offers("must_open")
    d.click("group:twos_clear", "top_card", "card:TS", "done", "start")
    assert d.table.session.match.rules == Rules(deck="thirty_two", top_card="TS")


def test_own_rules_are_saved_offered_by_name_and_deleted(drive):
    d = drive()
    d.click("new-match", "games", "own-rules", "jokers:one", "save-preset")
    d.type("party")
    assert not d.offers("save")
    d.type(" night")
    d.press("return")
    d = drive()
    d.click("new-match", "games", "own-preset:0", "done")
    assert "party night" in d.text
    d.click("games", "delete:0", "accept")
    assert not d.services.settings.presets and is_chosen(d, "own-rules")
    d.click("done", "start")
    assert d.table.session.match.rules == Rules(jokers="one")
