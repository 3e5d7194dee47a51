"""Each feature has its own state, actions, view and words, and imports no other."""
