"""A drawing kit that knows no game.

Every mark is a colour pressed through a smooth-edged stencil. `shapes`, `lettering` and `icons` cut
the stencils, `canvas` presses them, and `sprites` keeps whatever is worth using twice. The other
modules are things that tabletop games share: dice, badges, arrows, liveries, tiles, a player's bar,
a spread of cards, a masthead and a legend.
"""
