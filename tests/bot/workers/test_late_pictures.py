import asyncio
from functools import partial

from bot.late_pictures import LatePictures


async def test_late_pictures_are_laid_out_a_few_at_a_time_and_an_overtaken_one_never():
    late, go, begun, edited = LatePictures(at_once=2), asyncio.Event(), [], []

    async def edit(message):
        edited.append(message)

    async def draw(message):
        begun.append(message)
        await go.wait()
        return partial(edit, message)

    for message in range(5):
        late.add(message, partial(draw, message))
    await asyncio.sleep(0)
    await late.give_way(3)
    assert begun == [0, 1]
    go.set()
    await late.finish()
    assert begun == edited == [0, 1, 2, 4]
