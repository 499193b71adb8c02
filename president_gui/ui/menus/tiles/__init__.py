"""The row of tiles on the title screen."""
