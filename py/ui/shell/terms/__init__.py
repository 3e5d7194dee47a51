"""The words of the game, which explain themselves when they are tapped."""
