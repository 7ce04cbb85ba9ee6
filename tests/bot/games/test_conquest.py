"""What is peculiar to CONQUEST, through the real bot."""

from tests.games.conquest.position import Side, position


async def test_a_black_ops_roll_does_not_bring_back_the_dice_of_an_earlier_fight(server):
    duel = position(Side({"B2": "tank"}, plots=["embargo"]), {"B3": "fort"}, dice=[1] * 14)
    duel.south.do("attack B2 B3", "fire", "end 3")
    ana, _bo = await server.arrange(duel)
    await ana.do("launch embargo P2")
    assert server.table().view(None).marks.clashes
    assert list(server.posts()[-1].pictures) == ["board"]


async def test_the_panel_says_why_a_choice_is_absent(server):
    ana, _bo = await server.arrange(position(Side(hand=["tank"], center=1)))
    assert "Deploy a unit: Tank costs 4 and you have 1 tax." in (await ana.slash("play")).text


async def test_a_card_has_this_matchs_numbers_beside_the_printed_ones(server):
    ana, _bo = await server.arrange(position(Side(theme="red")))
    printed, here = (await ana.slash("card", name="tank")).text.split("In this match")
    assert "resistance 5" in printed
    assert "For Ana: cost 4, firepower 4, resistance 6" in here
    assert "In this match" not in (await ana.slash("card", name="farmers")).text


async def test_a_power_is_one_tap_and_what_it_scouts_stays_out_of_the_channel(server):
    duel = position(Side(cabinet=["observer"]), Side(hand=["tank", "assassination"]))
    ana, _bo = await server.arrange(duel)
    panel = await ana.click(await ana.slash("play"), "Observer: scout Bo's hand")
    assert "You see that Bo holds Assassination and Tank." in panel.text
    await ana.do("end 3")
    assert "loses Tank" in server.posts()[-1].text
    assert "Assassination" not in server.posts()[-1].text
