"""The review of a finished Classic round at the table, and playing on from one of its moves."""
