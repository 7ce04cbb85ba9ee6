"""Answering one command or click: a `Request`, its `Reply`, and the screens that it can ask for."""
