"""Playing a position out on guesses at the hidden hands, for the master level and the coach."""
