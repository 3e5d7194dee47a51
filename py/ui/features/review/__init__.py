"""The review of a finished Classic round, and practice from one of its moves."""
