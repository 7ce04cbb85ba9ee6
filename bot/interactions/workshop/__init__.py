"""The steps of the workshop that its commands and its buttons have in common."""
