"""Setting up: kingdoms, decks, objectives and the first adventure."""

from collections.abc import Iterable, Sequence

from games.conan import events
from games.conan.components import Box
from games.conan.model.board import Board, add
from games.conan.model.expansion_hooks import Expansion
from games.conan.model.records import Quest, Realm, Turn
from games.conan.model.state import ConanPlay, ConanState, Hand
from games.conan.rules import supply
from games.conan.rules.ages.age_change import show_objectives
from games.conan.rules.hero import adventures
from games.conan.turn import PassTurn, RollFate
from games.engine import BadSetup, Dice, Play
from games.engine.wording import series


def set_up(
    dice: Dice, box: Box, ages: int, picks: Sequence[str | None], expansions: Iterable[Expansion]
) -> ConanPlay:
    def shuffled(cards: Iterable[str]) -> list[str]:
        deck = list(cards)
        dice.shuffle(deck)
        return deck

    players = len(picks)
    _check_picks(box, picks)
    spare = shuffled(pick for pick in box.kingdoms_for(players) if pick not in picks)
    kingdoms = [pick or spare.pop() for pick in picks]
    adventure_deck = shuffled(box.adventures_for(players))
    board = Board(
        box=box,
        ages=ages,
        regions=box.regions_for(players),
        realms=[_found(box, kingdom) for kingdom in kingdoms],
        conan=box.opening.conan,
        quest=Quest(1, adventure_deck.pop()),
        turn=Turn(seat=0),
        expansions=list(expansions),
    )
    state = ConanState(
        order=list(range(players)),
        board=board,
        hands=[Hand() for _ in kingdoms],
        kingdom_decks=[shuffled(_copies(box.kingdoms[each].deck)) for each in kingdoms],
        strategy_deck=shuffled(box.strategy),
        adventure_deck=adventure_deck,
        objective_deck=shuffled(box.objectives),
        bag=_copies({name: token.copies for name, token in box.tokens.items()}),
    )
    play = Play(state, [PassTurn(), RollFate()], dice)
    for seat, realm in enumerate(board.realms):
        play.tell(events.Enthroned(seat, realm.home))
    opening = box.opening
    for seat in state.order:
        supply.draw(play, seat, kingdom=opening.kingdom_cards, strategy=opening.strategy_cards)
    show_objectives(play, age=1)
    if players == len(box.artifacts):
        for seat, name in enumerate(shuffled(box.artifacts)):
            board.artifacts[name] = seat
            play.tell(events.ArtifactAwarded(name, seat))
    for expansion in board.expansions:
        expansion.set_up(play)
    adventures.lay_out(play)
    return play


def _check_picks(box: Box, picks: Sequence[str | None]) -> None:
    available = box.kingdoms_for(len(picks))
    for pick in filter(None, picks):
        kingdom = box.kingdoms[pick]
        if pick not in available:
            homes = series(box.kingdoms[each].home for each in available)
            raise BadSetup(
                f"{kingdom.home} needs {kingdom.from_players} players. "
                f"A game of {len(picks)} is played by {homes}."
            )
        if picks.count(pick) > 1:
            raise BadSetup(f"Only one player can rule {kingdom.home}.")


def _found(box: Box, pick: str) -> Realm:
    kingdom = box.kingdoms[pick]
    realm = Realm(
        kingdom=pick,
        home=kingdom.home,
        gold=kingdom.gold,
        sorcery=kingdom.sorcery,
        bid_tokens=box.bidding.tokens,
    )
    add(realm.armies, realm.home, kingdom.units)
    add(realm.emissaries, realm.home, kingdom.emissaries)
    return realm


def _copies(counts: dict[str, int]) -> list[str]:
    return [name for name, copies in counts.items() for _ in range(copies)]
