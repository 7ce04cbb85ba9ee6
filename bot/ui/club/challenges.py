"""A challenge's one public message, from its ping to what became of it."""

from discord import ButtonStyle

from bot.club.challenges import DAYS_TO_ANSWER
from bot.controls.challenges import AcceptChallenge, ChallengeTo, DeclineChallenge
from bot.ui.base.message import MessageLayout, Ping, button
from bot.ui.base.text import channel, mention, plain
from games import GAMES
from storage import Match
from storage.club.challenges import Challenge


def which_game(member_id: int, name: str) -> MessageLayout:
    layout = MessageLayout().text(f"Challenge {plain(name)} to which game?")
    return layout.buttons(
        button(game.title, ChallengeTo(member=member_id, game=game.name), ButtonStyle.primary)
        for game in GAMES.values()
    )


def invitation(challenge: Challenge) -> Ping:
    text = (
        f"{mention(challenge.opponent_id)}, {plain(challenge.challenger_name)} challenges you to "
        f"a rated match of {GAMES[challenge.game].title}. It lapses in {DAYS_TO_ANSWER} days."
    )
    answers = [
        button("Accept", AcceptChallenge(challenge=challenge.id), ButtonStyle.success),
        button("Decline", DeclineChallenge(challenge=challenge.id)),
    ]
    return Ping(text, [challenge.opponent_id], answers)


def accepted(challenge: Challenge, match: Match) -> str:
    return closed(challenge, f"was accepted. The match is in {channel(match.channel_id)}")


def closed(challenge: Challenge, how: str) -> str:
    between = f"{mention(challenge.challenger_id)}'s challenge to {mention(challenge.opponent_id)}"
    return f"{between}, to {GAMES[challenge.game].title}, {how}."


def declined(challenge: Challenge, name: str) -> Ping:
    news = f"{plain(name)} has declined your challenge to {GAMES[challenge.game].title}"
    return Ping(f"{mention(challenge.challenger_id)}, {news}.", [challenge.challenger_id])
