"""Where the review screen gets one seat's review: from the store if it is there, and else from the worker."""

from president_gui.coach.advice import Review
from president_gui.record.match import Match
from president_gui.session import tasks
from president_gui.session.errand import Errand
from president_gui.session.worker import Job
from president_gui.storage.analyses import stored_review
from president_gui.storage.library.summary import deal_key
from president_gui.ui.core.services import Services


class ReviewSource:
    def __init__(self, services: Services, match: Match, deal: int, seat: int) -> None:
        self.review = Review((), 0)
        self.usual: float | None = None  # this player's accuracy in other deals
        self._services, self._match, self._deal, self._seat = services, match, deal, seat
        self._about = services.data_dir, match.deals[deal], seat, match.as_of(deal).rival_names
        self._reading: Errand[Review | None] | None = services.errand(lambda _: stored_review(*self._about))
        self._job: Job[Review | None] | None = None
        self._usual_job: Job[float | None] | None = None

    @property
    def working(self) -> bool:
        return self._reading is not None or self._job is not None

    def stop(self) -> None:
        for job in (self._job, self._usual_job):
            if job:
                job.cancel()
        self._reading = self._job = self._usual_job = None

    def update(self) -> bool:
        """True if there is more to show. Raises WeightsError."""
        before = self.review, self.usual
        if self._reading and self._reading.done:
            stored, self._reading = self._reading.result(), None
            if stored:
                self._take(stored)
            else:
                self._job = self._services.worker.submit(tasks.review_deal, *self._about)
        for review in filter(None, self._job.take() if self._job else ()):
            self._take(review)
        if self._usual_job:
            self.usual = [self.usual, *self._usual_job.take()][-1]
        return self.review is not before[0] or self.usual != before[1]

    def _take(self, review: Review) -> None:
        self.review = review
        if review.done:
            services, match, deal, seat = self._services, self._match, self._deal, self._seat
            if review.accuracy is not None:
                services.accuracy.record(match, deal, seat, review.accuracy)
            about = services.data_dir, match.as_of(deal).names[seat], deal_key(match, deal)
            self._job, self._usual_job = None, services.worker.submit(tasks.usual_accuracy, *about)
