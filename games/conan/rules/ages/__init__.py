"""The end of an age, and of the game.

`age_change` takes the players through it, and `purchases` is what each of them drafts meanwhile.
`crowning` and `final_scoring` end the game.
"""
