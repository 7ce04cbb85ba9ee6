"""A worker draws ahead, but only its own share, and only when it has no job."""

import threading
from collections import Counter

from bot.workers.lanes import Lanes
from bot.workers.process import SpareTime
from games import GAMES
from renders import ARTISTS, warm_up

METHODS = ("board", "hand", "combat", "close_up")


def drawn_by(lanes, monkeypatch):
    drawn = Counter()
    monkeypatch.setattr(warm_up, "_GAMES_OF_A_SIZE", 1)
    monkeypatch.setattr(warm_up, "_POSITIONS", 2)
    for game, artist in ARTISTS.items():
        for method in METHODS:

            def draw(*_details, key=(game, method)):
                drawn[key] += 1

            draw.__name__ = method
            monkeypatch.setattr(artist, method, draw)
    for _step in warm_up.steps(lanes.include):
        pass
    return drawn


def test_two_workers_share_the_warming_up_and_each_draws_the_openings(monkeypatch):
    boards, hands = (drawn_by(Lanes(number, 2), monkeypatch) for number in range(2))
    for game in ARTISTS:
        assert (boards[game, "board"], boards[game, "hand"]) == (4, 2)
        assert (hands[game, "board"], hands[game, "hand"]) == (2, 4)
    assert boards["conan", "close_up"] == 0
    assert hands["conan", "close_up"] == len(GAMES["conan"].content.shipped().provinces)


def test_spare_time_begins_only_once_the_job_is_done():
    spare, order = SpareTime(lull=0.001), []
    thread = threading.Thread(target=spare.spend, args=[(order.append(n) for n in range(2))])

    def job():
        thread.start()
        thread.join(0.05)
        order.append("job")

    spare.interrupt(job)
    thread.join(30)
    assert order == ["job", 0, 1]
