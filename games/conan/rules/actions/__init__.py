"""What a fate die is spent on: the `military`, `intrigue` and `court` actions."""
