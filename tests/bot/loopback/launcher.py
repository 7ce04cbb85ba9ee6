"""`unjinxed`, pointed at a stand-in on 127.0.0.1 and unable to reach anywhere else.

python launcher.py PORT[,PORT] run

The first port is the stand-in's. A second is that of a PostgreSQL server that the test started.

It is run by its path and imports nothing of the tests', so it serves an installed copy too.
"""

import gc
import sys

LOOPBACK = "127.0.0.1"
_LOOKUPS = {"socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"}
_SENDINGS = {"socket.connect", "socket.sendto", "socket.sendmsg"}


def confine_to(port, database_port=None):
    allowed = [(LOOPBACK, each) for each in (port, database_port) if each]

    def refuse_the_rest(event, arguments):
        if (event in _LOOKUPS and arguments[0] != LOOPBACK) or (
            event in _SENDINGS and arguments[1] not in (None, *allowed)
        ):
            raise PermissionError(f"this process may reach only {allowed}")

    sys.addaudithook(refuse_the_rest)


def launch():
    ports, *words = sys.argv[1:]
    port, *database_port = map(int, ports.split(","))
    confine_to(port, *database_port)

    gc.disable()  # Collecting while so much is imported takes half a second.
    import discord
    from yarl import URL

    from bot.cli import app

    gc.enable()
    discord.http.Route.BASE = discord.Asset.BASE = f"http://{LOOPBACK}:{port}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{LOOPBACK}:{port}/socket")
    app(words, prog_name="unjinxed")


if __name__ == "__main__":
    launch()
