"""The ladder's loader, which uses one worker for all its jobs."""

from concurrent.futures import Executor

from president_gui.session.reports import ReportLoader


class Feed(ReportLoader):
    def __init__(self, worker: Executor) -> None:
        super().__init__(worker, worker)
