"""What is peculiar to CONQUEST, through the real bot."""

from tests.games.conquest.position import Side, position


async def test_a_black_ops_roll_does_not_bring_back_the_dice_of_an_earlier_fight(server):
    duel = position(Side({"B2": "tank"}, plots=["embargo"]), {"B3": "fort"}, dice=[1] * 14)
    duel.south.do("attack B2 B3", "fire", "end 3")
    ana, _bo = await server.arrange(duel)
    await ana.do("launch embargo P2")
    assert server.table().view(None).marks.clashes
    assert list(server.posts()[-1].pictures) == ["board"]
