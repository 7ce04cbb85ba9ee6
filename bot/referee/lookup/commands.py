"""The commands that answer a question about the bot, which no rulebook would."""

from collections.abc import Mapping

from bot.referee.lookup.search_terms import stems, terms

_INDEX = {
    "undo": "mistake misclick takeback take back",
    "orders": "standing automatic",
    "nudge": "ping slow",
    "log": "history",
    "review": "analysis analyse blunder chance",
    "watch": "spectate spectator",
    "help": "commands bot hint tutorial learn",
    "match concede": "resign quit surrender forfeit give up",
    "match draw": "tie agree stop together",
    "match claim": "late abandoned win timeout",
    "match kick": "remove lobby",
    "games": "inbox turns",
    "leaderboard": "rating ranking elo",
    "league new": "tournament swiss round robin",
    "match set": "deadline timer timeout",
    "match add-computer": "ai level difficulty easy hard",
    "dice proof": "fair cheat rigged random verify",
    "me reminders": "remind notification",
    "me away": "holiday vacation",
    "me text": "accessibility screen reader",
    "me forget": "privacy",
    "mod replace": "kick substitute",
}
"""By command, further words that someone might look for it under."""
_OBJECTS = set(stems("action game last move turn"))
"""What a command is used on, as in "undo my last move", which does not tell which command."""


def search(commands: Mapping[str, str], typed: str) -> dict[str, str]:
    """Of the commands' names and descriptions, those that go by every word that was typed."""
    wanted = terms(typed) - _OBJECTS
    return {
        name: description
        for name, description in commands.items()
        if wanted and wanted <= set(stems(f"{name} {_INDEX.get(name, '')}"))
    }
