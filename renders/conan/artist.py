"""Age of Conan as `renders` knows it."""

from games.conan.components import Box
from games.conan.view import ConanView
from renders.artist import Actions, Artist, Names, Places, roster
from renders.conan import (
    alt_text,
    appearance,
    board,
    board_part,
    card,
    close_up,
    combat,
    combat_summary,
    focus,
    hand,
)
from renders.conan.expansions import OVERLAYS
from renders.kit.palette import Colour
from renders.picture import Painting, Picture


class ConanArtist(Artist[ConanView, Box]):
    def board(self, view: ConanView, names: Names = None) -> Picture:
        people = roster(names, len(view.order))
        return board.Map(board.draw(view, people), alt_text.of_board(view, people))

    def focus(self, view: ConanView, actions: Actions) -> Places:
        return focus.provinces(view, actions)

    def board_part(self, view: ConanView, places: Places, names: Names = None) -> Picture:
        people = roster(names, len(view.order))
        return Painting(board_part.draw(view, places), alt_text.of_part(view, places, people))

    def close_up(self, view: ConanView, place: str, names: Names = None) -> Picture | None:
        if place not in view.board.box.provinces:
            return None
        people = roster(names, len(view.order))
        image = close_up.draw(view.board, place, people)
        return Painting(image, alt_text.of_close_up(view, place, people))

    def hand(self, view: ConanView, names: Names = None) -> Picture:
        return Picture(hand.draw(view), alt_text.of_hand(view))

    def combat(self, view: ConanView, names: Names = None) -> Picture | None:
        if not (latest := combat_summary.latest(view)):
            return None
        people = roster(names, len(view.order))
        image = combat.draw(view.board, latest, people)
        return Painting(image, alt_text.of_combat(view, latest, people))

    def seat_colours(self, view: ConanView) -> list[Colour]:
        return [appearance.livery_of(view.board, seat).fill for seat in range(len(view.order))]

    def card(self, content: Box, name: str) -> Picture:
        printed = content.catalogue()[name]
        return Picture(card.draw(printed), alt_text.of_card(printed))

    def icons(self, content: Box) -> set[str]:
        of_expansions = (icon for overlay in OVERLAYS.values() for icon in overlay.icons)
        return {*appearance.OWN_ICONS, *of_expansions, *appearance.named_icons(content)}
