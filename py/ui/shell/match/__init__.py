"""The saved matches, each under a key of its own, and the one that this tab sits at."""
