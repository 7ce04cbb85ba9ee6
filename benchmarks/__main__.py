import asyncio
import os
import platform

from benchmarks import engine, live_bot, pictures

print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
# The bot goes first, so that the peak of memory is its own.
for measure in (lambda: asyncio.run(live_bot.measure()), engine.measure, pictures.measure):
    for name, figure in measure().items():
        print(f"{name:<58}{figure}", flush=True)
