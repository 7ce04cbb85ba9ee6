"""CONQUEST as `renders` knows it."""

from games.conquest.cards import CardSet
from games.conquest.view import ConquestView
from renders.artist import Actions, Artist, Names, Places, roster
from renders.conquest import alt_text, appearance, board, card, combat, focus, hand
from renders.conquest.print import ConquestPrinter
from renders.kit.palette import Colour
from renders.picture import Picture


class ConquestArtist(Artist[ConquestView, CardSet]):
    printer = ConquestPrinter()

    def board(self, view: ConquestView, names: Names = None) -> Picture:
        people = roster(names, len(view.nations))
        return Picture(board.draw(view, people), alt_text.of_board(view, people))

    def focus(self, view: ConquestView, actions: Actions) -> Places:
        return focus.places(view, actions)

    def board_part(self, view: ConquestView, places: Places, names: Names = None) -> Picture:
        people = roster(names, len(view.nations))
        return Picture(board.draw_part(view, people, places), alt_text.of_board(view, people))

    def hand(self, view: ConquestView, names: Names = None) -> Picture:
        people = roster(names, len(view.nations))
        owner = people[view.viewer] if names and view.viewer is not None else None
        return Picture(hand.draw(view, owner), alt_text.of_hand(view))

    def combat(self, view: ConquestView, names: Names = None) -> Picture | None:
        if not view.marks.clashes:
            return None
        people = roster(names, len(view.nations))
        return Picture(combat.draw(view, people), alt_text.of_combat(view, people))

    def seat_colours(self, view: ConquestView) -> list[Colour]:
        return [appearance.LIVERIES[seat].fill for seat in range(len(view.nations))]

    def card(self, content: CardSet, name: str) -> Picture:
        return Picture(card.draw(content[name]), alt_text.of_card(content[name]))

    def icons(self, content: CardSet) -> set[str]:
        return {*appearance.OWN_ICONS, *(each.icon for each in content.cards.values())}
