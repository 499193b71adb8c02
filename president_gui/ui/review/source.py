"""Where the review screen gets one seat's review: from the store if it is there, and else from the worker."""

from concurrent.futures import Future
from functools import partial

from president_gui.coach.advice import Review
from president_gui.record.match import Match
from president_gui.session.coaching import review_so_far
from president_gui.session.library_query import LibraryQuery
from president_gui.storage.analyses import stored_review
from president_gui.storage.statistics import usual_accuracy
from president_gui.storage.summary import deal_key
from president_gui.ui.core.services import Services


class ReviewSource:
    """The worker is asked for one more move at a time, so the review grows on screen and can be stopped."""

    def __init__(self, services: Services, match: Match, deal: int, seat: int) -> None:
        self.review = Review((), 0)
        self.usual: float | None = None  # this player's accuracy in other deals
        self._services, self._match, self._deal, self._seat = services, match, deal, seat
        self._about = services.data_dir, match.deals[deal], seat, match.as_of(deal).rival_names
        self._next: Future[Review | None] | None = services.threads.submit(stored_review, *self._about)
        self._reading_usual: LibraryQuery[float | None] | None = None

    @property
    def working(self) -> bool:
        return self._next is not None

    def stop(self) -> None:
        if self._next:
            self._next.cancel()
        self._next = self._reading_usual = None

    def update(self) -> bool:
        """True if there is more to show. Raises one of COACH_ERRORS."""
        before = self.review, self.usual
        while self._next and self._next.done():
            review, self._next = self._next.result(), None
            self.review = review or self.review
            if self.review.done:
                self._compare_with_usual()
            else:
                moves = len(review.moves) + 1 if review else 0
                self._next = self._services.worker.submit(review_so_far, *self._about, moves)
        if self._reading_usual and self._reading_usual.update():
            self.usual = self._reading_usual.value
        return self.review is not before[0] or self.usual != before[1]

    def _compare_with_usual(self) -> None:
        services, match, deal, seat = self._services, self._match, self._deal, self._seat
        if self.review.accuracy is not None:
            services.accuracy.record(match, deal, seat, self.review.accuracy)
        query = partial(usual_accuracy, name=match.as_of(deal).names[seat], apart_from=deal_key(match, deal))
        self._reading_usual = LibraryQuery(services.workers, services.library, query)
