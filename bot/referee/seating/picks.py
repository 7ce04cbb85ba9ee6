"""What each seat will play with: a starter, a kingdom or a saved deck."""

from collections.abc import Iterable, Sequence

from bot.referee.decks import RANDOM_PICK, complaints
from bot.referee.errors import Refusal
from bot.referee.match.loaded import LoadedMatch
from games.engine import Content
from games.engine.decks import pool_of
from games.engine.options import one_of
from games.engine.wording import squash
from storage import SavedDeck, SeatHolder


def picks_in(loaded: LoadedMatch) -> dict[str, str]:
    """What anyone may pick, each with a line about it."""
    samples = dict.fromkeys(loaded.sample_decks, "A starter, with cards that no starter has.")
    return {**samples, **loaded.content.picks(), RANDOM_PICK: "Leave it to the dice."}


def decks_of(loaded: LoadedMatch, user_id: int) -> dict[str, SavedDeck]:
    """A seated person's decks for this lobby's game, by name."""
    return {deck.name: deck for deck in loaded.decks if deck.user_id == user_id}


def choose(loaded: LoadedMatch, holder: SeatHolder, user_id: int, typed: str) -> str | None:
    """Give a seat one of the picks, or one of this person's decks, and return its name."""
    game, own = loaded.game, decks_of(loaded, user_id)
    drop([holder])
    if squash(typed) == RANDOM_PICK:
        return None
    name = one_of(game.pick_noun, typed, [*own, *loaded.sample_decks, *loaded.content.picks()])
    if deck := own.get(name):
        if loaded.match.terms.starters_only:
            raise Refusal(f"This match allows starters only, and {name} is a deck of your own.")
        if problems := complaints(deck, pool_of(loaded.content)):
            raise Refusal(f"{name} cannot be played yet. {' '.join(problems)} See /deck show.")
        holder.deck_id = deck.id
        return name
    for taker, other in zip(loaded.names, loaded.match.holders, strict=True):
        if game.open_picks and other.pick == name:
            raise Refusal(f"{taker} has already picked {name.capitalize()}.")
    holder.pick = loaded.sample_decks.get(name, name)
    return name.capitalize()


def drop(holders: Iterable[SeatHolder]) -> None:
    """Leave their picks to the dice."""
    for holder in holders:
        holder.pick, holder.deck_id, holder.deck_unfit = None, None, False


def mark_unfit(holders: Sequence[SeatHolder], decks: Sequence[SavedDeck], cards: Content) -> None:
    """Note which seats have picked a deck that is not among these, or cannot be played."""
    playable = {deck.id for deck in decks if not complaints(deck, pool_of(cards))}
    for holder in holders:
        holder.deck_unfit = holder.deck_id not in (None, *playable)


def freeze(loaded: LoadedMatch) -> None:
    """Copy each saved deck into its seat as it is now. What is wrong with one is not told."""
    decks = {deck.id: deck for deck in loaded.decks}
    for name, holder in zip(loaded.names, loaded.match.holders, strict=True):
        if holder.deck_id is None:
            continue
        deck = decks.get(holder.deck_id)
        if deck is None or complaints(deck, pool_of(loaded.content)):
            remedy = "Remove that computer player." if holder.level else "They must pick again."
            raise Refusal(f"The deck picked for {name} is gone, or no longer legal. {remedy}")
        holder.pick = pool_of(loaded.content).write(deck.cards)


def is_the_same_in(old: Content, new: Content, pick: str | None) -> bool:
    """Whether two sets both offer a pick, and with the same list."""
    if pick is None or pick not in old.picks() or pick not in new.picks():
        return False
    return old == new or pool_of(old).starters[pick].copies == pool_of(new).starters[pick].copies
