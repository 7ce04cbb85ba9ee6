"""The bid for the Heroes, and their part in their player's turn."""

from dataclasses import dataclass
from typing import Any, Literal

from games.conan.expansions.action_contests.events import StoodUp
from games.conan.expansions.ravenloft import events
from games.conan.expansions.ravenloft.actions import Distract, Entrust, Hunt, Rest, Rout, Travel
from games.conan.expansions.ravenloft.state import Hero, RavenloftRecord
from games.conan.model.records import Auction
from games.conan.model.state import ConanPlay, ConanState
from games.conan.rules.ask_steps import Ask, ConanStep
from games.conan.rules.hero.bid_steps import SealedBid
from games.conan.rules.hero.movement import LeadConan
from games.engine import Action, Seat
from games.engine.wording import series

AUCTION = Auction("the Heroes", favours=False)


@dataclass(slots=True)
class OfferHeroes(ConanStep):
    """The Heroes enter, if they have not yet, and the bid opens. No card is drawn for it."""

    kind: Literal["offer-heroes"] = "offer-heroes"

    def run(self, play: ConanPlay) -> None:
        board = play.state.board
        record = RavenloftRecord.of(board)
        if not record.heroes:
            names, entrance = record.hero_names(board), record.entrance(board)
            record.heroes = {name: Hero(entrance) for name in names}
            play.tell(events.HeroesEntered(names, entrance))
        board.auction = AUCTION
        play.then(BidForHeroes())


@dataclass(slots=True)
class BidForHeroes(SealedBid):
    awaited = "sealed bids for the Heroes"

    kind: Literal["bid-for-heroes"] = "bid-for-heroes"

    def award(self, play: ConanPlay, winner: Seat) -> None:
        RavenloftRecord.of(play.state.board).player = winner


@dataclass(slots=True)
class LeadHeroes(Ask):
    """A Hero who began the turn neutralised stands up last, so the other acts alone."""

    awaited = "the Heroes' move"
    verbs = (Hunt, Distract, Rout, Travel, Rest)

    kind: Literal["lead-heroes"] = "lead-heroes"

    def worth_asking(self, state: ConanState) -> bool:
        """A Hero who can do anything can travel, and there is always resting."""
        return any(Travel.offers(state, self.seat))

    def prompt(self, state: ConanState, seat: Seat) -> str:
        heroes = RavenloftRecord.of(state.board).heroes.items()
        ready = (name for name, hero in heroes if not hero.acted and not hero.neutralised)
        return f"The Heroes: take an action with {series(ready, 'and one with')}, or rest."

    def run(self, play: ConanPlay) -> None:
        heroes = RavenloftRecord.of(play.state.board).heroes
        rising = tuple(name for name, hero in heroes.items() if hero.neutralised and not hero.acted)
        for name in rising:
            heroes[name].neutralised = False
        if rising:
            play.tell(StoodUp(rising))


@dataclass(slots=True)
class LeadBoth(Ask):
    """Whoever leads Conan and the Heroes picks which go first, by beginning with them."""

    awaited = "Conan's and the Heroes' moves"
    verbs = (*LeadConan.verbs, *LeadHeroes.verbs)
    moment = LeadConan.moment

    kind: Literal["lead-both"] = "lead-both"

    def worth_asking(self, state: ConanState) -> bool:
        return any(Travel.offers(state, self.seat)) or Ask.worth_asking(self, state)

    def prompt(self, state: ConanState, seat: Seat) -> str:
        return "You lead both Conan and the Heroes. Begin with either."

    def answer(self, play: ConanPlay, seat: Seat, action: Action[Any, Any]) -> None:
        self.settled = True
        conan, heroes = LeadConan(seat), LeadHeroes(seat)
        first, second = (heroes, conan) if type(action) in heroes.verbs else (conan, heroes)
        play.then(first, second)
        first.answer(play, seat, action)


@dataclass(slots=True)
class ChooseBearer(Ask):
    """After a joint win. If the player concedes instead, the first Hero takes the Artefact."""

    awaited = "the choice of who bears an Artefact"
    verbs = (Entrust,)

    kind: Literal["choose-bearer"] = "choose-bearer"

    def prompt(self, state: ConanState, seat: Seat) -> str:
        return f"Which Hero takes the {RavenloftRecord.of(state.board).unclaimed}?"

    def run(self, play: ConanPlay) -> None:
        if not self.settled:
            next(Entrust.offers(play.state, self.seat)).perform(play, self.seat)


STEPS = (OfferHeroes, BidForHeroes, LeadHeroes, LeadBoth, ChooseBearer)
