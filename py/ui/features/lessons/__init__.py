"""Classic in seven short lessons, played at the ordinary table."""
