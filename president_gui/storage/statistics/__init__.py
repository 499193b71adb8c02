"""Each player's results and accuracy, worked out from the library."""
