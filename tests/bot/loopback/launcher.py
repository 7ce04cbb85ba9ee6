"""`unjinxed`, pointed at one port on 127.0.0.1 and unable to reach anywhere else.

python launcher.py PORT run

It is run by its path and imports nothing of the tests', so it serves an installed copy too.
"""

import sys

LOOPBACK = "127.0.0.1"
_LOOKUPS = {"socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"}
_SENDINGS = {"socket.connect", "socket.sendto", "socket.sendmsg"}


def confine_to(port):
    def refuse_the_rest(event, arguments):
        if (event in _LOOKUPS and arguments[0] != LOOPBACK) or (
            event in _SENDINGS and arguments[1] not in (None, (LOOPBACK, port))
        ):
            raise PermissionError(f"this process may reach only {LOOPBACK}:{port}")

    sys.addaudithook(refuse_the_rest)


def launch():
    port, *words = sys.argv[1:]
    confine_to(int(port))

    import discord
    from yarl import URL

    from bot.cli import app

    discord.http.Route.BASE = discord.Asset.BASE = f"http://{LOOPBACK}:{port}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{LOOPBACK}:{port}/socket")
    app(words, prog_name="unjinxed")


if __name__ == "__main__":
    launch()
