"""Learns a game's weights from games between computers."""
