"""Standing orders: the page that sets them, and their place on the panel."""

from discord import ButtonStyle, SelectOption

from bot.referee import Outlook
from bot.referee.play.standing_orders import ASK, in_force
from bot.ui import controls
from bot.ui.message import Sheet, button, option
from bot.ui.text import small
from games import GAMES
from games.engine import Question, Seat
from storage import Match


def settings(match: Match, seat: Seat) -> Sheet:
    game, given = GAMES[match.game], in_force(match, seat)
    sheet = Sheet().text("### Your standing orders")
    if not game.questions:
        return sheet.text(f"{game.title} asks nothing outside your own turn, so it needs none.")
    sheet.text("An order answers for you at once, so that nobody waits. Only you can see them.")
    sheet.text(*summary(match, seat))
    for question in game.questions:
        order = given.get(question.name)
        sheet.select(
            controls.GiveOrder(match=match.id, question=question.name),
            f"{question.title}: {order.policy.label if order else 'ask me'}",
            [option("Ask me", ASK), *_policies(question)],
        )
    play = button("Play", controls.Play(match=match.id), ButtonStyle.primary)
    return sheet.buttons([play] if match.card_set else [])


def summary(match: Match, seat: Seat) -> list[str]:
    return [
        small(f"{order.question.title}{', in this fight' * order.for_fight}: {order.policy.label}")
        for order in in_force(match, seat).values()
    ]


def offer(outlook: Outlook, *, for_fight: bool) -> Sheet:
    """Lets the question at hand be answered for the rest of the fight, or for good."""
    question, fight = outlook.question, outlook.fight if for_fight else ""
    if question is None or fight is None:
        return Sheet()
    control = controls.GiveOrder(
        match=outlook.match.id, question=question.name, from_panel=True, fight=fight
    )
    placeholder = "For the rest of this fight…" if for_fight else "Always, without asking me…"
    return Sheet().select(control, placeholder, _policies(question))


def _policies(question: Question) -> list[SelectOption]:
    return [option(policy.label, policy.name) for policy in question.policies]
