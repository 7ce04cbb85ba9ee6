import asyncio
import threading

import pytest
from PIL import Image

from bot import render_pool
from bot.render_pool import RenderPool
from renders.kit.sprites import Sprite, Store

PATIENCE = 30


@pytest.fixture
def slow():
    """A drawing that lasts until the test ends it."""
    done = threading.Event()
    yield done
    done.set()


async def begin(*drawings):
    tasks = [asyncio.create_task(each) for each in drawings]
    await asyncio.sleep(0)
    return tasks


async def test_an_answer_is_drawn_while_posts_and_two_other_answers_drag_on(slow):
    own = RenderPool()
    posts = (own.draw_post(slow.wait) for _ in range(10))
    others = await begin(*posts, own.draw(slow.wait), own.draw(slow.wait))
    assert await asyncio.wait_for(own.draw(str, "quick"), PATIENCE) == "quick"
    assert not any(each.done() for each in others)
    slow.set()
    await asyncio.gather(*others)


async def test_a_post_is_drawn_however_many_answers_are_queued(slow):
    own = RenderPool()
    answers = await begin(*(own.draw(slow.wait) for _ in range(10)))
    assert await asyncio.wait_for(own.draw_post(str, "post"), PATIENCE) == "post"
    slow.set()
    await asyncio.gather(*answers)


async def test_long_work_gives_way_until_the_last_answer_is_drawn(slow, monkeypatch):
    monkeypatch.setattr(render_pool, "_LONGEST_WAIT_FOR_A_LULL", None)
    own = RenderPool()
    own.give_way()
    (answer,) = await begin(own.draw(slow.wait))
    with pytest.raises(ZeroDivisionError):
        await own.draw(divmod, 1, 0)
    work = asyncio.create_task(asyncio.to_thread(own.give_way))
    assert not (await asyncio.wait([work], timeout=0.05))[0]
    slow.set()
    await asyncio.wait_for(asyncio.gather(answer, work), PATIENCE)


async def test_long_work_goes_on_even_if_there_is_never_a_lull(slow):
    own = RenderPool()
    (answer,) = await begin(own.draw(slow.wait))
    await asyncio.wait_for(asyncio.to_thread(own.give_way), PATIENCE)
    assert not answer.done()
    slow.set()
    await answer


async def test_the_computer_gives_way_before_each_action(server, monkeypatch):
    pauses = []
    monkeypatch.setattr(server.bot.render_pool._lull, "wait", pauses.append)
    (ana,) = await server.start(server.ana, computers=1)
    await ana.confirm("match concede")
    by_computer = server.query("SELECT 1 FROM log WHERE action NOT NULL AND by_order IS NULL")
    assert len(pauses) == len(by_computer) > 0


async def test_a_click_is_acknowledged_while_it_waits_for_the_database(server, players):
    ana, _bo = players
    panel = await ana.slash("play")
    button = next(each for each in panel.buttons.values() if each.startswith("act:"))
    async with server.bot.referee.database.transaction():
        click = ana.send_click(panel, button)
        for _ in range(100):
            await asyncio.sleep(0)
        assert click.acknowledged
        assert server.actions() == []
    await server.env.settle()
    assert len(server.actions()) == 1


@pytest.mark.parametrize(("others", "rests"), [(0, 0), (1, 1)])
async def test_a_slow_drawing_rests_only_for_somebodys_answer(slow, monkeypatch, others, rests):
    rested, seconds = [], iter(range(100))
    monkeypatch.setattr(render_pool, "sleep", rested.append)
    monkeypatch.setattr(render_pool, "perf_counter", lambda: 0)
    own = RenderPool()
    answers = await begin(*(own.draw(slow.wait) for _ in range(others)))
    monkeypatch.setattr(render_pool, "thread_time", lambda: next(seconds))
    await own.draw_post(Store(10**6).keep(lambda: Sprite(Image.new("L", (1, 1)))))
    assert len(rested) == rests
    slow.set()
    await asyncio.gather(*answers)
