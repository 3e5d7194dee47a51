"""The menu: the way into a new match, and back to those that are kept."""
