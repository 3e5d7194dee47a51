"""Classic in short lessons at the ordinary table: first its rules, and then how to win."""
