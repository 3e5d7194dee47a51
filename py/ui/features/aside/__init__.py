"""The matches that were put aside for another."""
