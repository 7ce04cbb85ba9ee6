import asyncio
import os
import platform

from benchmarks import engine, live_bot, pictures

print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
for measure in (engine.measure, pictures.measure, lambda: asyncio.run(live_bot.measure())):
    for name, figure in measure().items():
        print(f"{name:<58}{figure}", flush=True)
