"""What each seat will play with: a starter, a kingdom or a saved deck."""

from bot.referee.decks import RANDOM_PICK, complaints, pools
from bot.referee.errors import Refusal
from bot.referee.match.loaded import Dossier
from games.engine import AnyGame
from games.engine.options import one_of
from games.engine.wording import squash
from storage import Chair, SavedDeck


def picks_in(game: AnyGame) -> dict[str, str]:
    """What anyone may pick, each with a line about it."""
    return {**game.content.shipped().picks(), RANDOM_PICK: "Leave it to the dice."}


def decks_of(dossier: Dossier, user_id: int) -> dict[str, SavedDeck]:
    """A seated person's decks for this lobby's game, by name."""
    return {deck.name: deck for deck in dossier.decks if deck.user_id == user_id}


def choose(dossier: Dossier, chair: Chair, user_id: int, typed: str) -> str | None:
    """Give a chair one of the picks, or one of this person's decks, and return its name."""
    game, own = dossier.game, decks_of(dossier, user_id)
    chair.pick = chair.deck_id = None
    if squash(typed) == RANDOM_PICK:
        return None
    name = one_of(game.pick_noun, typed, [*own, *dossier.content.picks()])
    if deck := own.get(name):
        if problems := complaints(deck):
            raise Refusal(f"{name} cannot be played yet. {' '.join(problems)} See /deck show.")
        chair.deck_id = deck.id
        return name
    for holder, other in zip(dossier.names, dossier.match.chairs, strict=True):
        if game.open_picks and other.pick == name:
            raise Refusal(f"{holder} has already picked {name.capitalize()}.")
    chair.pick = name
    return name.capitalize()


def freeze(dossier: Dossier) -> None:
    """Copy each saved deck into its seat as it is now. What is wrong with one is not told."""
    decks = {deck.id: deck for deck in dossier.decks}
    for name, chair in zip(dossier.names, dossier.match.chairs, strict=True):
        if chair.deck_id is None:
            continue
        deck = decks.get(chair.deck_id)
        if deck is None or complaints(deck):
            remedy = "Remove that computer player." if chair.level else "They must pick again."
            raise Refusal(f"The deck picked for {name} is gone, or no longer legal. {remedy}")
        chair.pick = pools()[deck.game].write(deck.cards)
