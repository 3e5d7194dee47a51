"""What the coach says, for the hint and the review alike."""
