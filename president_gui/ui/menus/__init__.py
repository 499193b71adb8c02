"""The title screen, and the pages and dialogs that it leads to."""
