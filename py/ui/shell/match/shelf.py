"""Only for the tests that still import it."""

MATCH_KEY = "ronda.match"
