"""What each power does, and the words for it."""

from games.conquest import events
from games.conquest.cards import Military, Stack, powers
from games.conquest.model import hidden_cards
from games.conquest.model.modifiers import modifiers_of
from games.conquest.model.positions import Figures
from games.conquest.model.state import ConquestPlay
from games.conquest.rules.firing import take_over
from games.conquest.rules.movement import send_home
from games.conquest.rules.population import kill_population, recount_votes
from games.conquest.verbs import SEATS_BY_TAG
from games.engine import Seat, player


def deed_of(power: powers.Power, target: str, figures: Figures) -> str:
    """One use of a power, in words that everyone may read."""
    match power:
        case powers.Draw():
            return f"draw {power.count} from the {target.title()} stack"
        case powers.Fetch():
            return f"draw the next {power.sought}"
        case powers.Scout():
            return f"scout {player(SEATS_BY_TAG[target])}'s hand"
        case powers.Repair():
            return f"take {target} back from Recovery"
        case powers.Boost():
            return f"give {figures[target]} {power.bonus}"
        case powers.Expel():
            return f"send {figures[target]} home"
        case powers.Bribe():
            return f"bribe {figures[target]}"
        case powers.Levy():
            return f"levy {power.amount} tax"
        case _:
            assert isinstance(power, powers.Sell)
            return f"sell {target} for {power.amount} tax"


def carry_out(play: ConquestPlay, seat: Seat, power: powers.Power, target: str) -> None:
    state, nation = play.state, play.state.nations[seat]
    match power:
        case powers.Draw():
            cards = range(min(power.count, len(nation.stacks[Stack(target)])))
            drawn = tuple(hidden_cards.draw(state, nation, Stack(target)) for _ in cards)
            play.tell(events.Received(seat, drawn))
        case powers.Fetch():
            fetched = hidden_cards.fetch(state, nation, Stack(target), power.type)
            play.tell(events.Received(seat, (fetched,)))
        case powers.Scout():
            _scout(play, seat, SEATS_BY_TAG[target])
        case powers.Repair():
            nation.recovery.remove(target)
            hidden_cards.take_openly(nation, target)
        case powers.Boost():
            state.pieces[target].bonus = power.bonus
        case powers.Expel():
            invader = state.pieces[target].owner
            send_home(play, target)
            recount_votes(play, invader)
        case powers.Bribe():
            play.tell(events.Defected(state.pieces[target].owner, state.pieces[target].name))
            take_over(play, target, seat)
        case powers.Levy():
            nation.tax_cut -= power.amount
            kill_population(play, seat, 1)
        case powers.Sell():
            nation.tax_cut -= power.amount
            hidden_cards.play_openly(nation, target)
            nation.recovery.append(target)


def _scout(play: ConquestPlay, seat: Seat, rival: Seat) -> None:
    """Of units that would cost their holder the same, the first by name is scrapped."""
    state, victim = play.state, play.state.nations[rival]
    hand = sorted(victim.hand)
    play.tell(events.Scouted(seat, rival, tuple(hand), tuple(sorted(victim.plots))))
    hidden_cards.scouted(victim, seat)
    if units := [name for name in hand if isinstance(state.cards[name], Military)]:
        costliest = max(units, key=modifiers_of(state, rival).cost_of)
        hidden_cards.play_openly(victim, costliest)
        victim.recovery.append(costliest)
        play.tell(events.Scrapped(rival, (costliest,), "hand"))
