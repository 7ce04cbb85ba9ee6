"""How strong the computer's levels are, what they cost, and whether the chances hold."""
