"""Moving a match between devices, as a file or as text, and rescuing one that is not saved."""
