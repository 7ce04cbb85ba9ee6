"""One command for each game, with a subcommand made from each verb that it declares."""

import inspect
from typing import Any, TypeAlias

from discord import app_commands

from bot.commands.completion import Completer, completing, value_of
from bot.commands.do import take
from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.referee.play.autocomplete import suggest
from games.engine import Action, AnyGame
from games.engine.parsing import LONGEST_ACTION
from games.engine.state import with_names
from games.engine.wording import squash

Verb: TypeAlias = type[Action[Any, Any]]


def groups_for(game: AnyGame) -> list[app_commands.Group]:
    """The game's own command, and one for each other that its verbs name."""
    groups: dict[str, app_commands.Group] = {}
    for verb in game.verbs:
        name = verb.command or game.name
        if name not in groups:
            part = f"the {name.title()} expansion of " if verb.command else ""
            description = f"Take an action in {part}{game.title}."
            groups[name] = app_commands.Group(name=name, description=description)
        groups[name].add_command(_command_for(game, verb))
    return list(groups.values())


def _command_for(game: AnyGame, verb: Verb) -> app_commands.Command[Any, ..., None]:
    arguments = verb.arguments()

    @answered
    async def callback(request: Request, /, **given: str) -> None:
        words = [value_of(given[name]) for name in arguments]
        await take(request, [" ".join([verb.verb, *words])], game.name)

    # discord.py reads a command's options from its callback's signature.
    kind, text = inspect.Parameter.POSITIONAL_OR_KEYWORD, app_commands.Range[str, 1, LONGEST_ACTION]
    options = [inspect.Parameter(name, kind, annotation=text) for name in arguments]
    signature = inspect.Signature([inspect.Parameter("interaction", kind), *options])
    vars(callback)["__signature__"] = signature

    app_commands.describe(**{name: each.help for name, each in arguments.items()})(callback)
    app_commands.autocomplete(**{name: _completer(verb, name) for name in arguments})(callback)
    description = inspect.cleandoc(verb.__doc__ or verb.title).partition("\n")[0]
    return app_commands.Command(name=verb.verb, description=description, callback=callback)


def _completer(verb: Verb, name: str) -> Completer:
    """Suggests the values that are legal together with the options filled in so far."""
    arguments = verb.arguments()
    index = list(arguments).index(name)

    @completing
    async def values(request: Request, _typed: str) -> dict[str, str]:
        caller = request.caller
        async with request.referee.reading(caller) as loaded:
            view, actions, names = suggest(loaded, caller.user_id)
        filled = {
            key: squash(value_of(str(value)))
            for key, value in request.interaction.namespace
            if key != name and value
        }
        offered = {}
        for action in actions:
            words = dict(zip(arguments, action.words, strict=False))
            if type(action) is verb and all(squash(words[key]) == filled[key] for key in filled):
                if len(filled) == len(arguments) - 1:
                    caption = action.caption(view)
                else:
                    caption = arguments[name].caption(view, action.values[index])
                offered[words[name]] = with_names(". ".join(filter(None, caption)), names)
        return offered

    return values
