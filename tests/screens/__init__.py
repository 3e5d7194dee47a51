"""Each module has TABLES and DIALOGS: by name, ways to a screen at its fullest in a language."""
