"""The names of those who pass a phone round."""
