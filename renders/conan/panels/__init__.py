"""The strips round the map: `header` above it, and `legend`, `objectives` and `kingdoms` below."""
