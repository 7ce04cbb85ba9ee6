"""The state of a game of Age of Conan, and the calculations on it.

`board`, made of `records`, is all that is public, and `state` adds the secrets. `dice`, `odds`,
`roll_options` and `objectives` need only what a view holds, so captions, plans and the computer
share them. `expansion_hooks` is the base class of every expansion.
"""
