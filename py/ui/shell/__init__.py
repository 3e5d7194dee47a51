"""What every feature stands on: the tab, the match and its save, the menu and the table."""
