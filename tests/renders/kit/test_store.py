from concurrent.futures import ThreadPoolExecutor, wait
from itertools import count
from threading import Event

import pytest
from PIL import Image

from renders.kit.sprites import Sprite, Store

LARGE = Sprite(Image.new("RGBA", (100, 100)))


class Painter:
    """Has room for two large sprites and a few small ones. A capital letter takes ten seconds."""

    def __init__(self):
        self.drawn, self._now = "", 0
        self.store = Store(int(2.5 * LARGE.weight), clock=lambda: self._now)
        self._fetch = self.store.keep(self._draw)

    def paint(self, names):
        """Returns those that had to be drawn."""
        self.drawn = ""
        for name in names:
            self._fetch(name)
        return self.drawn

    def _draw(self, name):
        self.drawn += name
        self._now += 10 if name.isupper() else 1
        return Sprite(Image.new("L", (5, 5))) if name.isdigit() else LARGE._replace()


def test_the_store_stays_within_its_budget_and_keeps_what_is_used_most():
    painter = Painter()
    assert painter.paint("abacab") == "abcb"
    assert painter.store.weight == 2 * LARGE.weight


def test_a_run_of_large_sprites_flushes_out_neither_a_small_one_nor_a_slow_one():
    painter = Painter()
    painter.paint("1Aabcdefgh")
    assert painter.paint("1Aa") == "a"


def test_what_was_once_used_most_goes_in_the_end():
    painter = Painter()
    painter.paint("a" * 1000 + "bc" * 20)
    assert painter.paint("bca") == "a"


def test_threads_that_want_one_sprite_draw_it_once_and_hold_up_no_other():
    store, begun, finish, drawn = Store(budget=10**6), Event(), Event(), []

    @store.keep
    def draw(name):
        drawn.append(name)
        if name == "map":
            begun.set()
            finish.wait(30)
        return Sprite(Image.new("L", (5, 5)))

    with ThreadPoolExecutor(3) as pool:
        maps = [pool.submit(draw, "map") for _ in range(3)]
        begun.wait(30)
        draw("card")
        assert not wait(maps, timeout=0.05).done
        finish.set()
    assert drawn == ["map", "card"]
    assert len({id(each.result()) for each in maps}) == 1


@pytest.mark.parametrize(("mode", "drawings"), [("L", 1), ("RGB", 1), ("RGBA", 1), ("P", 2)])
def test_a_sprite_with_no_room_to_stay_ready_comes_back_whole(mode, drawings):
    store, drawn = Store(0, clock=count().__next__, packed_budget=10**6), []

    @store.keep
    def draw():
        drawn.append(Sprite(Image.radial_gradient("L").convert("RGB").convert(mode), -3, 4))
        return drawn[-1]

    first, second = draw(), draw()
    assert second is not first and second == first
    assert len(drawn) == drawings


def test_compressed_sprites_stay_within_their_own_budget():
    store = Store(0, clock=count().__next__, packed_budget=LARGE.weight)
    draw = store.keep(lambda _number: LARGE)
    for number in range(100):
        draw(number)
    assert LARGE.weight / 2 < store.weight <= LARGE.weight
