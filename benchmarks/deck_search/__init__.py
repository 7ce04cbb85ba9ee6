"""A search for strong decks in any card game. Run `python -m benchmarks.deck_search GAME`.

One duel says little, so no deck is played often enough to be judged by itself. Each duel is played
with another variant of the best deck so far, and one regression over them all finds what each card
is worth. `search` has the loop, `edits` the legal steps between decks, `regression` the estimates
and `duels` the games.
"""
