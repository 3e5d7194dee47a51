"""Moving a match between devices as a file, and what to do when it cannot be saved."""
