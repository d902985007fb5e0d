"""Where things are in a workspace, its settings, and how its files are found, read and written."""
