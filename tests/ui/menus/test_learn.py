from president_gui.coach.learn.curriculum import LESSONS, PUZZLES, STRATEGY_LESSONS, VARIANT_LESSONS


def test_the_other_ways_to_play_are_a_series_of_their_own(drive):
    d = drive(size=(1600, 900))
    d.click("learn")
    d.press("page down")
    d.click(VARIANT_LESSONS[0].id)
    for number, lesson in enumerate(VARIANT_LESSONS, 1):
        assert d.table.mode.heading() == (str(lesson.title), f"Other ways to play: {number} of 3")
        session = d.table.session
        while d.until_needed() or not session.finished:
            attempt = session.attempt
            session.act(lesson.next_action(attempt.actions, attempt.deal))
            d.step()
        d.wait(1)
        d.click("continue")
    assert "3 of 3 done" in d.text


def test_a_newcomer_goes_from_the_basics_and_strategy_to_the_puzzles(drive):
    d = drive()
    d.services.store.update(completed=frozenset(lesson.id for lesson in LESSONS + STRATEGY_LESSONS))
    d.click("learn", "next-exercise")
    assert d.table.mode.heading()[0] == str(PUZZLES[0].title)


def test_the_arrows_enter_the_lists_at_the_next_lesson(drive):
    d = drive()
    d.services.store.update(completed=frozenset({LESSONS[0].id}))
    d.click("learn")
    d.press("down", "down", "return")
    assert d.table.mode.heading()[0] == str(LESSONS[2].title)
