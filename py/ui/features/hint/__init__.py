"""Classic's hint."""
