"""What `/workshop print` asks the workers for, and how the files come back."""

import pytest

from renders.print.job import Piece, PrintFile, PrintJob


@pytest.fixture
def jobs(monkeypatch):
    """Each that was printed. Nothing is drawn, and a job comes to twelve small files."""
    printed = []

    def join(job, _drawn, _largest):
        printed.append(job)
        return [PrintFile(f"part-{number}.pdf", b"%PDF") for number in range(12)]

    monkeypatch.setattr(Piece, "draw", lambda _: {})
    monkeypatch.setattr(PrintJob, "join", join)
    return printed


async def test_one_tap_prints_what_is_new_and_another_prints_it_otherwise(server, dragons, jobs):
    ana = server.ana
    last = await ana.click(dragons, "Print it")
    assert "is ready" in dragons.text
    sent = server.channel.history(viewer=ana.actor)[-2:]
    assert [len(each.attachments) for each in sent] == [10, 2]
    assert last.private

    await ana.click(await ana.click(last, "Letter paper"), "Every card")
    assert [(job.paper, job.copies) for job in jobs] == [
        ("a4", (("Dragon", 1),)),
        ("letter", (("Dragon", 1),)),
        ("letter", ()),
    ]


async def test_a_deck_a_set_or_chosen_cards_can_be_printed(server, jobs, dragons):
    ana = server.ana
    await ana.slash("workshop print", deck="wyrms", save_ink=True)
    await ana.slash("workshop print", cards="3 dragon, Tank", tabletop=True)
    await ana.slash("workshop print", game="adversaries")
    deck, chosen, shipped = jobs
    assert deck.save_ink
    assert dict(deck.copies) == deck.pool.starters["wyrms"].copies
    assert (dict(chosen.copies), chosen.tabletop) == ({"Dragon": 3, "Tank": 1}, True)
    assert (shipped.pool, shipped.copies) == (shipped.pool.shipped(), ())

    assert "Tank" in (await ana.slash("workshop print", cards="Tnak")).text
    refusal = await ana.slash("workshop print", name="Dragons", deck="terror")
    assert "terror is a deck for Conquest: Adversaries" in refusal.text
    assert len(jobs) == 3
