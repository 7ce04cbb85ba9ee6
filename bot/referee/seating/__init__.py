"""Who sits where: the lobby, each seat's pick, and seats that change hands in play."""
