"""What every feature stands on: the tab, the match and its save, settings, cards and the table."""
