"""The actions and steps of CONQUEST, by the rulebook's chapters.

Prep is `prep`, `deployment` and `powers`, with `costs` and `population` to pay for it. Combat is
`movement`, `combat` and `firing`. Resolve is `resolve`, `draw_cards`, `black_ops` and
`black_op_effects`. `endings` has the victories and defeats.
"""
