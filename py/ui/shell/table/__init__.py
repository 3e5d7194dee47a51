"""The game screen: what it shows and says, and what its controls do."""
