"""Conan himself: who leads him, where he goes and what he finds.

`adventures` begins and ends each adventure, `bid_steps` and `bid_actions` are the sealed bid for
him, and `movement` is his travels. Standing `orders` answer for bids and tokens.
"""
