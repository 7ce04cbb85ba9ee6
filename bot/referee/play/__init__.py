"""Moves, by people, computers and standing orders, and what each player may see of them."""
