"""Ending a match as a draw, when every person who is still in the game agrees."""

from bot.referee.caller import Caller
from bot.referee.errors import Refusal
from bot.referee.match.change import MatchChange
from bot.referee.match.loaded import LoadedMatch
from bot.referee.match.notifications import DrawOffered, Notice
from bot.referee.results import verdicts
from games.engine import Seat
from storage.terms import DrawOffer, Verdict, VerdictKind

_LAPSED = "That offer of a draw has lapsed, so nothing changed."


def offer_or_agree(change: MatchChange, caller: Caller, turn: int | None = None) -> list[str]:
    """Returns the names of those who have yet to agree. A button gives the `turn` of its offer."""
    seat, match = _seat_in_play(change, caller), change.match
    offer = _standing(change, turn) or _offer(change)
    if seat not in offer.agreed:
        offer.agreed.append(seat)
    undecided = yet_to_agree(change)
    if not undecided:
        verdicts.decide(change, Verdict(kind=VerdictKind.DRAW), asked_by=caller.user_id)
    return [match.holders[each].name for each in undecided]


def decline(change: MatchChange, caller: Caller, turn: int) -> None:
    seat, offer = _seat_in_play(change, caller), _standing(change, turn)
    assert offer
    change.post(
        Notice(
            f"{caller.name} {'withdraws from' if seat in offer.agreed else 'declines'} the draw."
        )
    )
    offer.agreed = []


def lapse_if_played_on(change: MatchChange) -> None:
    """A move of their own is a person's way of saying no."""
    offer = change.match.draw_offer
    if offer and offer.agreed and change.reader:
        seat = change.match.seat_of(change.reader)
        moved = any(each.seat == seat and not each.by_order for each in change.entries)
        if moved and seat not in offer.agreed:
            offer.agreed = []


def yet_to_agree(loaded: LoadedMatch) -> list[Seat]:
    """None unless an offer stands."""
    offer = loaded.match.draw_offer
    return (
        [each for each in sorted(_people(loaded)) if each not in offer.agreed]
        if offer and offer.agreed
        else []
    )


def _standing(change: MatchChange, turn: int | None) -> DrawOffer | None:
    offer = change.match.draw_offer
    if offer and offer.agreed and turn in (None, offer.turn):
        return offer
    if turn is not None:
        raise Refusal(_LAPSED)
    return None


def _offer(change: MatchChange) -> DrawOffer:
    match, turn = change.match, change.table.turns
    if not _people(change)[1:]:
        raise Refusal("The computer agrees to no draws. To stop, use /match concede.")
    if match.draw_offer and match.draw_offer.turn == turn:
        raise Refusal("A draw has been offered in this turn already. Try again in the next.")
    match.draw_offer = DrawOffer(turn=turn, agreed=[])
    change.post(DrawOffered(turn))
    return match.draw_offer


def _people(loaded: LoadedMatch) -> list[Seat]:
    return [seat for seat in loaded.table.playing if loaded.match.holders[seat].user_id]


def _seat_in_play(change: MatchChange, caller: Caller) -> Seat:
    change.check_in_play()
    seat = change.seat_of(caller.user_id)
    if seat not in change.table.playing:
        raise Refusal("You are out of this game, so that is for the others to agree.")
    return seat
