"""`unjinxed workshop`: a designer's own cards. Each of its commands has a file here."""

import typer

from bot.cli.workshop import balance, check, print_cards, template

group = typer.Typer(help="Make your own cards.", no_args_is_help=True)
group.command()(template.template)
group.command()(check.check)
group.command()(balance.test)
group.command("print")(print_cards.print_cards)
