"""Standing orders: the page that sets them, and their place on the panel."""

from discord import ButtonStyle, SelectOption

from bot.controls.panel import GiveOrder, Play
from bot.referee import PlayerSnapshot
from bot.referee.play.standing_orders import ASK, in_force
from bot.ui.base.message import MessageLayout, button, option
from bot.ui.base.text import small
from games import GAMES
from games.engine import Question, Seat
from storage import Match


def settings(match: Match, seat: Seat) -> MessageLayout:
    game, given = GAMES[match.game], in_force(match, seat)
    layout = MessageLayout().text("### Your standing orders")
    if not game.questions:
        return layout.text(f"{game.title} asks nothing outside your own turn, so it needs none.")
    layout.text("An order answers for you at once, so that nobody waits. Only you can see them.")
    layout.text(*summary(match, seat))
    for question in game.questions:
        order = given.get(question.name)
        layout.select(
            GiveOrder(match=match.id, question=question.name),
            f"{question.title}: {order.policy.label if order else 'ask me'}",
            [
                option("Ask me", ASK, "No order: the game waits for your answer."),
                *_policies(question),
            ],
        )
    play = button("Play", Play(match=match.id), ButtonStyle.primary)
    return layout.buttons([play] if match.card_set else [])


def summary(match: Match, seat: Seat) -> list[str]:
    return [
        small(f"{order.question.title}{', in this fight' * order.for_fight}: {order.policy.label}")
        for order in in_force(match, seat).values()
    ]


def offer(snapshot: PlayerSnapshot, *, for_fight: bool) -> MessageLayout:
    """Lets the question at hand be answered for the rest of the fight, or for good."""
    question, fight = snapshot.question, snapshot.fight if for_fight else ""
    if question is None or fight is None:
        return MessageLayout()
    control = GiveOrder(
        match=snapshot.match.id, question=question.name, from_panel=True, fight=fight
    )
    placeholder = "For the rest of this fight…" if for_fight else "Always, without asking me…"
    return MessageLayout().select(control, placeholder, _policies(question))


def _policies(question: Question) -> list[SelectOption]:
    return [option(each.label, each.name, each.description) for each in question.policies]
