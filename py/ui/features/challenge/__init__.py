"""Sending a round as a link, and taking up a friend's."""
