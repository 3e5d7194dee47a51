"""The computer players. Each is a module with a `think(view, chance)` function."""
