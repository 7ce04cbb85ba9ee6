"""What is done once, as the process starts."""
