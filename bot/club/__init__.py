"""What lies between matches: challenges, leagues and people's records. It knows no Discord."""
