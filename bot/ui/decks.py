"""Saved decks, shown to their owner."""

from collections.abc import Sequence

from discord import ButtonStyle, TextStyle, ui

from bot.controls import Control
from bot.controls.decks import EditDeck, ListForm, ReopenList, ShowDeck, TakeSuggestions
from bot.controls.lobby import Pick
from bot.referee.decks import MOST_DECKS, complaints
from bot.referee.lookup.deck_cards import DeckCards
from bot.referee.match.loaded import LoadedMatch
from bot.ui import event_text
from bot.ui.base import limits
from bot.ui.base.limits import batches, clip
from bot.ui.base.message import MessageLayout, button, option
from bot.ui.base.text import plain, small
from games import GAMES
from games.engine.decks import BadDeck
from games.engine.wording import count
from renders import deck as deck_picture
from renders.requests import OfDeck
from storage import SavedDeck

_ROOM_FOR_CARDS = 2200
_ROOM_FOR_PROBLEMS = 700
_ROOM_FOR_NOTES = 700
_ROOM_FOR_MISTAKES = 1200


def summary(deck: SavedDeck, cards: DeckCards) -> str:
    """Such as "CONQUEST · 45 cards · ready"."""
    state = "unfinished" if complaints(deck, cards.pool) else "ready"
    size = count(sum(deck.cards.values()), "card")
    return " · ".join(filter(None, [GAMES[deck.game].title, cards.set_title, size, state]))


def show(deck: SavedDeck, among: DeckCards, notes: Sequence[str], in_words: bool) -> MessageLayout:
    cards = among.pool
    known = {name: many for name, many in deck.cards.items() if name in cards.cards}
    layout = MessageLayout().text(f"### {plain(deck.name)}", small(plain(summary(deck, among))))
    if in_words:
        layout.text(plain(deck_picture.outline(cards, known)))
    else:
        layout.picture("deck", OfDeck(deck.game, deck.name, tuple(known.items()), cards.source))
    sections = [
        f"**{heading}:** " + plain(", ".join(f"{many} {name}" for name, many in listed.items()))
        for heading, listed in cards.by_section(known).items()
    ]
    layout.text(*event_text.first(sections, _ROOM_FOR_CARDS, "`/deck export` has the whole list."))
    layout.text(*_notes(notes))
    if not deck.id:
        return layout.text("Build on it with `/deck new`.")
    return layout.text(*_verdict(deck, among)).buttons([_edit_button(deck)])


def changed(deck: SavedDeck, among: DeckCards, card: str) -> MessageLayout:
    held = deck.cards.get(card, "no")
    layout = MessageLayout().text(
        f"**{plain(deck.name)}** has {held} {plain(card)}.", small(plain(summary(deck, among)))
    )
    showing = button("Show", ShowDeck(deck=deck.id), ButtonStyle.primary)
    return layout.text(*_verdict(deck, among)).buttons([showing, _edit_button(deck)])


def listing(decks: Sequence[tuple[SavedDeck, DeckCards]], elsewhere: int) -> MessageLayout:
    """`elsewhere` counts those that open only on another server."""
    if not (decks or elsewhere):
        return MessageLayout().text(
            "You have no decks. Make one with `/deck new` or `/deck import`."
        )
    layout = MessageLayout().text(f"### Your decks: {len(decks) + elsewhere} of {MOST_DECKS}")
    if elsewhere:
        layout.text(
            small(f"Not shown: {count(elsewhere, 'deck')} with another server's own cards.")
        )
    lines = [f"- **{plain(deck.name)}** · {plain(summary(deck, cards))}" for deck, cards in decks]
    layout.text(
        *event_text.first(lines, limits.LAYOUT_TEXT - _ROOM_FOR_NOTES, "The rest are below.")
    )
    for number, part in enumerate(batches(decks, limits.CHOICES)):
        options = [option(deck.name, str(deck.id), summary(deck, cards)) for deck, cards in part]
        layout.select(ShowDeck(slot=number), "Show a deck", options)
    return layout


def to_pick_from(loaded: LoadedMatch, decks: Sequence[SavedDeck]) -> MessageLayout:
    if not decks:
        return MessageLayout().text("You have no deck for this game. Make one with `/deck new`.")
    layout = MessageLayout().text(
        "Only you see which you pick. It is copied when the match starts."
    )
    for number, part in enumerate(batches(decks, limits.CHOICES)):
        options = [
            option(deck.name, deck.name, summary(deck, DeckCards.of(loaded))) for deck in part
        ]
        layout.select(Pick(match=loaded.match.id, slot=str(number)), "Pick your deck", options)
    return layout


def unreadable(bad: BadDeck) -> str:
    problems = [f"- {plain(each)}" for each in bad.problems]
    lines = event_text.first(problems, _ROOM_FOR_MISTAKES, "And more.")
    return "\n".join(["Nothing was saved.", *lines, *_notes(bad.notes)])


def ways_to_mend(form: ListForm, text: str, bad: BadDeck) -> ui.View:
    view, place = ui.View(timeout=None), form.model_dump()
    all_are_shown = sum(len(f"- {plain(each)}\n") for each in bad.problems) < _ROOM_FOR_MISTAKES
    if bad.understood and all_are_shown:
        label = "Yes, save it with " + ("that card" if len(bad.problems) == 1 else "those cards")
        view.add_item(button(label, TakeSuggestions(**place), ButtonStyle.primary))
    if len(text) <= limits.FORM_TEXT:
        view.add_item(button("Edit what I sent", ReopenList(**place)))
    view.stop()
    return view


def form(control: Control, name: str, text: str = "") -> ui.Modal:
    """Asks for a list. Like a layout it is stopped, so that its answer is routed by custom id."""
    modal = ui.Modal(title=clip(name, limits.FORM_TITLE), custom_id=str(control))
    field = ui.TextInput[ui.Modal](
        custom_id="list",
        style=TextStyle.paragraph,
        default=text or None,
        max_length=limits.FORM_TEXT,
    )
    hint = "A card to a line, with its count before or after it."
    modal.add_item(ui.Label(text="The deck list", description=hint, component=field))
    modal.stop()
    return modal


def _notes(notes: Sequence[str]) -> list[str]:
    more = small(f"There are {len(notes)} such notes in all.")
    return event_text.first([small(plain(note)) for note in notes], _ROOM_FOR_NOTES, more)


def _edit_button(deck: SavedDeck) -> ui.Button[ui.LayoutView]:
    return button("Edit the list", EditDeck(deck=deck.id))


def _verdict(deck: SavedDeck, cards: DeckCards) -> list[str]:
    if not (problems := complaints(deck, cards.pool)):
        own = f" with {plain(cards.set_title)}" if cards.set_title else ""
        return [f"It is legal. Pick it in a lobby of {GAMES[deck.game].title}{own}."]
    lines = event_text.first(
        [f"- {plain(each)}" for each in problems], _ROOM_FOR_PROBLEMS, "And more."
    )
    return ["**Before it can be played** (use `/deck add` and `/deck remove`)", *lines]
