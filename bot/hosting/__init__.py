"""What a host can turn on, and no player sees: a health check, metrics, and backups."""
