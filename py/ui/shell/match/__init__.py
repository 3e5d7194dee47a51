"""Which match this tab holds, and its save."""
