"""The player's matches, one file each.

A summary is what lists show of one match. The index has a summary of every match, for History and
Statistics, and the unfinished list has those that Continue may offer. Both are kept in the cache: files
that only save work.
"""

from president_gui.storage.library.match_file import MatchFile
from president_gui.storage.library.store import Library
from president_gui.storage.library.summary import Summary

__all__ = ["Library", "MatchFile", "Summary"]
