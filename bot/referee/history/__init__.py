"""Reading a match back: its replay, its export, and the checks on both."""
