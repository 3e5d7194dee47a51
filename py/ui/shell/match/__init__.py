"""Which match this tab holds, and the shelf that keeps it and the others."""
