"""Conquest: Adversaries as `renders` knows it."""

from games.adversaries.cards import CardSet
from games.adversaries.view import AdversariesView
from renders.adversaries import alt_text, appearance, board, card, combat, focus, hand
from renders.adversaries.print import AdversariesPrinter
from renders.artist import Actions, Artist, Names, Places, roster
from renders.kit.palette import Colour
from renders.picture import Picture


class AdversariesArtist(Artist[AdversariesView, CardSet]):
    printer = AdversariesPrinter()

    def board(self, view: AdversariesView, names: Names = None) -> Picture:
        people = roster(names, len(view.players))
        return Picture(board.draw(view, people), alt_text.of_board(view, people))

    def focus(self, view: AdversariesView, actions: Actions) -> Places:
        return focus.places(view, actions)

    def board_part(self, view: AdversariesView, places: Places, names: Names = None) -> Picture:
        people = roster(names, len(view.players))
        return Picture(board.draw_part(view, people, places), alt_text.of_board(view, people))

    def hand(self, view: AdversariesView, names: Names = None) -> Picture:
        people = roster(names, len(view.players))
        owner = people[view.viewer] if names and view.viewer is not None else None
        return Picture(hand.draw(view, owner), alt_text.of_hand(view))

    def combat(self, view: AdversariesView, names: Names = None) -> Picture | None:
        """Only a combat under way: once it is over, the board shows all that came of it."""
        if not view.attacks:
            return None
        people = roster(names, len(view.players))
        return Picture(combat.draw(view, people), alt_text.of_combat(view, people))

    def seat_colours(self, view: AdversariesView) -> list[Colour]:
        return [appearance.LIVERIES[seat].fill for seat in range(len(view.players))]

    def card(self, content: CardSet, name: str) -> Picture:
        return Picture(card.draw(content[name]), alt_text.of_card(content[name]))

    def icons(self, content: CardSet) -> set[str]:
        return {*appearance.OWN_ICONS, *(each.icon for each in content.cards.values())}
