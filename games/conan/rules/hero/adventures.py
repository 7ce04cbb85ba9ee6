"""The beginning and the end of an adventure."""

from dataclasses import dataclass
from typing import Literal

from games.conan import events
from games.conan.model.records import Auction, Quest
from games.conan.model.state import ConanPlay
from games.conan.rules import supply
from games.conan.rules.ages.age_change import EndAge
from games.conan.rules.ages.crowning import OfferCrown, may_crown
from games.conan.rules.ask_steps import ConanStep
from games.conan.rules.hero.bid_steps import BidForConan
from games.conan.rules.hero.movement import KeepOrTrade


def lay_out(play: ConanPlay) -> None:
    """Fill the track of the adventure just shown, and open the bid for Conan."""
    state = play.state
    board = state.board
    quest, card = board.quest, board.box.adventures[board.quest.card]
    tokens = [supply.draw_token(play) for _ in range(card.tokens)]
    quest.track = tuple(filter(None, tokens))
    board.conan_player = None
    board.rerolls_used.clear()
    play.tell(events.AdventureBegan(board.age, board.adventure_of_age, card.name))
    play.tell(events.TrackLaid(card.destination, quest.track))
    for seat in state.playing:
        supply.draw(play, seat, strategy=board.box.bidding.cards)
    board.auction = Auction("Conan", favours=True)
    play.then(BidForConan())


@dataclass(slots=True)
class BeginAdventure(ConanStep):
    kind: Literal["begin-adventure"] = "begin-adventure"

    def run(self, play: ConanPlay) -> None:
        board = play.state.board
        board.quest = Quest(board.quest.number + 1, play.state.adventure_deck.pop())
        lay_out(play)


@dataclass(slots=True)
class EndAdventure(ConanStep):
    """The last token has gone. Conan's player has a bonus if he has arrived."""

    kind: Literal["end-adventure"] = "end-adventure"

    def run(self, play: ConanPlay) -> None:
        board = play.state.board
        seat = board.conan_player
        play.then(ConsiderCrown(), MoveOn())
        if seat is None or board.conan != board.destination:
            return
        if token := supply.draw_token(play):
            play.state.hands[seat].bonus = token
            play.tell(events.BonusDrawn(seat))
            play.tell(events.BonusSeen(seat, token))
            play.then(KeepOrTrade(seat))


@dataclass(slots=True)
class ConsiderCrown(ConanStep):
    kind: Literal["consider-crown"] = "consider-crown"

    def run(self, play: ConanPlay) -> None:
        board = play.state.board
        if board.conan_player is not None and may_crown(board, board.conan_player):
            board.pretender = board.conan_player
            play.then(OfferCrown(board.conan_player))


@dataclass(slots=True)
class MoveOn(ConanStep):
    """Conan reaches his destination regardless, and the next adventure or age follows."""

    kind: Literal["move-on"] = "move-on"

    def run(self, play: ConanPlay) -> None:
        board = play.state.board
        if board.conan != board.destination:
            play.tell(events.Rode(board.conan, board.destination))
            board.conan = board.destination
        if board.adventure_of_age < board.box.ages.adventures:
            play.then(BeginAdventure())
        else:
            play.then(EndAge(final=board.age == board.ages), BeginAdventure())
