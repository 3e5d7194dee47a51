"""What has happened in a round, in words."""
