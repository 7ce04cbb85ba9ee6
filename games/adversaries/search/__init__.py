"""What `hard` and reviews need: samples, features, and the actions that are worth a search."""
