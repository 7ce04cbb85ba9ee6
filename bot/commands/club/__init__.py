"""The commands that span matches: finding one, leagues, and a server's record."""
