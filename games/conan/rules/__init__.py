"""The actions and steps of Age of Conan, by the rulebook's chapters.

`actions` are what a fate die is spent on, and `contests` are the rolls that they lead to. `hero` is
Conan himself, and `ages` ends an age or the game. All of them use `pieces`, `supply` and the base
steps in `ask_steps`.
"""
