"""What every message is made of: its parts, safe text, and Discord's limits. It knows no match."""
