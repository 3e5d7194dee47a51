"""A toolkit for pages as plain values. It knows nothing of Ronda."""
