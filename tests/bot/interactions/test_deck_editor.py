"""Building decks in Discord, and playing them."""

import pytest

from games import GAMES
from storage import SavedDeck

CARDS = GAMES["conquest"].content.shipped()
RED = dict(CARDS.starters["red"].copies)
LEGAL = {"Farmers": 10, "Tank": 4, "RPG": 4, "Gun Turret": 2}
LEGAL_LIST = "10 Farmers\n4 Tank\n4 RPG\n2 Gun Turret"


@pytest.fixture(autouse=True)
def blank_miniatures(monkeypatch):
    """The cards in a deck's picture take most of the time, and are tested with the pictures."""
    monkeypatch.setattr("renders.deck.miniatures", lambda *_: [])


def saved(server):
    rows = server.query("SELECT user_id, game, name, cards FROM decks")
    decks = (SavedDeck(user_id=u, game=g, name=name, cards=cards) for u, g, name, cards in rows)
    return {deck.name: deck.cards for deck in decks}


async def attach(member, text, name="Armour", encoding="utf-8"):
    file = ("deck.txt", text.encode(encoding))
    return await member.slash("deck import", game="conquest", name=name, file=file)


async def fill_in(member, form, text):
    return member._answer(await member.actor.submit_modal(form, {"list": text}))


async def paste(member, text):
    form = await member.actor.slash(member.channel, "deck import", game="conquest", name="A: b")
    return await fill_in(member, form, text)


async def test_a_deck_begins_as_a_starter_and_is_shown_with_its_curve_and_theme(server):
    shown = await server.ana.slash("deck new", game="conquest", name="Mine", starter="RED")
    assert shown.private and "It is legal" in shown.text
    assert "Red theme" in shown.pictures["deck"] and "Cost curve" in shown.pictures["deck"]
    assert saved(server) == {"Mine": RED}


async def test_a_deck_is_built_from_nothing_and_says_what_it_still_needs(server):
    ana = server.ana
    assert "needs 10" in (await ana.slash("deck new", game="conquest", name="Mine")).text
    assert "Tank" in await ana.suggestions("deck add", "card", "vehicle tan", deck="Mine")
    added = await ana.slash("deck add", deck="mine", card="tank", copies=5)
    assert "It has 5 of Tank, and the most is 4." in added.text
    assert await ana.suggestions("deck remove", "card", deck="Mine") == {"Tank": "Tank — 5 in it"}
    assert "has 4 Tank" in (await ana.slash("deck remove", deck="Mine", card="Tank")).text
    assert (
        "has no Tank" in (await ana.slash("deck remove", deck="Mine", card="Tank", copies=9)).text
    )
    assert saved(server) == {"Mine": {}}


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("deck add", {"deck": "Armour", "card": "Tnak"}, "Did you mean Tank?"),
        ("deck add", {"deck": "Armor", "card": "Tank"}, "Did you mean Armour?"),
        ("deck add", {"deck": "Armour", "card": "Farmers", "copies": 481}, "at most 500 cards"),
        ("deck remove", {"deck": "Armour", "card": "Airfield"}, "no card in that deck"),
        ("deck new", {"game": "conquest", "name": " ARMOUR "}, "You have a deck called Armour"),
        ("deck new", {"game": "conquest", "name": "Wrath"}, "already means something"),
        ("deck new", {"game": "conquest", "name": "\u202e"}, "1 to 40 characters"),
        ("deck new", {"game": "conquest", "name": "B", "starter": "wrath"}, "no deck for CONQUEST"),
    ],
)
async def test_a_refused_change_names_its_cause_and_changes_nothing(
    server, command, options, cause
):
    await attach(server.ana, LEGAL_LIST)
    assert cause in (await server.ana.slash(command, **options)).text
    assert saved(server) == {"Armour": LEGAL}


async def test_a_list_is_attached_or_pasted_and_an_export_reads_back(server):
    ana = server.ana
    await attach(
        ana, "Card;Qty\r\nfarmers;10\r\nTank;4\r\nRPG;4\r\nGun turret;2", encoding="utf-16"
    )
    pasted = await paste(ana, f"My secret plan\n{LEGAL_LIST}")
    assert "Line 1, “My secret plan”, is read as a title." in pasted.text
    (file,) = ana._handle(await ana.slash("deck export", deck="Armour")).attachments
    await attach(ana, (await file.read()).decode(), name="Again")
    assert saved(server) == {"Armour": LEGAL, "A: b": LEGAL, "Again": LEGAL}


async def test_a_pasted_list_with_a_mistake_is_handed_back_and_not_saved(server):
    refusal = await paste(server.ana, "10 Farmers\n4 Tnak")
    assert "Line 2: there is no card called “Tnak”. Did you mean Tank?" in refusal.text
    (file,) = server.ana._handle(refusal).attachments
    assert await file.read() == b"10 Farmers\n4 Tnak"
    assert saved(server) == {}


async def test_a_list_with_a_mistake_reopens_as_typed_even_across_a_restart(server):
    ana, typed = server.ana, "10 Farmers  # mine\n4 Zzyzx"
    refusal = await paste(ana, typed)
    assert list(refusal.buttons) == ["Edit what I sent"]
    await server.restart()
    form = await ana.actor.click(ana._handle(refusal), label="Edit what I sent")
    assert form.modal["components"][0]["component"]["value"] == typed
    await fill_in(ana, form, LEGAL_LIST)
    assert saved(server) == {"A: b": LEGAL}


async def test_a_suggestion_is_taken_with_a_tap_for_a_file_or_an_edit(server):
    ana = server.ana
    refusal = await attach(ana, LEGAL_LIST.replace("Tank", "Tnak") + "\nSB: 2 Bomber")
    await server.restart()
    shown = await ana.click(refusal, "Yes, save it with that card")
    assert "The sideboard is left out: 2 Bomber (line 5)." in shown.text
    assert saved(server) == {"Armour": LEGAL}

    form = await ana.actor.click(ana._handle(shown), label="Edit the list")
    refusal = await fill_in(ana, form, "3 Tnak\n2 Bombr")
    assert saved(server) == {"Armour": LEGAL}
    await ana.click(refusal, "Yes, save it with those cards")
    assert saved(server) == {"Armour": {"Tank": 3, "Bomber": 2}}


async def test_no_button_takes_suggestions_that_are_not_shown_or_reopens_too_long_a_list(server):
    refusal = await attach(server.ana, "1 Tnak\n" * 40 + "# padding\n" * 400)
    assert "And more." in refusal.text
    assert refusal.buttons == {}


async def test_a_deck_is_edited_as_a_list_even_across_a_restart(server):
    ana = server.ana
    form = await ana.actor.click(ana._handle(await attach(ana, LEGAL_LIST)), label="Edit the list")
    assert form.modal["components"][0]["component"]["value"] == CARDS.write(LEGAL)
    await server.restart()
    await fill_in(ana, form, "3 Tank")
    assert saved(server) == {"Armour": {"Tank": 3}}


async def test_a_large_file_and_a_fifty_first_deck_are_refused(server):
    ana = server.ana
    assert "64 KB at most" in (await attach(ana, LEGAL_LIST.ljust(64 * 1024 + 1))).text
    for number in range(49):
        row = (ana.id, f"{number:*<40}")
        server.query("INSERT INTO decks VALUES (NULL, ?, 'conquest', ?, '{}', NULL)", *row)
    await attach(ana, LEGAL_LIST)
    assert "You have 50 decks" in (await attach(ana, LEGAL_LIST, name="One more")).text
    listed = await ana.slash("deck list")
    assert sum(len(select["options"]) for select in listed.selects) == len(saved(server)) == 50
    assert "Armour" in (await ana.select(listed, "50")).text


async def test_deleting_asks_first_and_no_button_reaches_anothers_deck(server):
    ana, bo = server.ana, server.bo
    await attach(ana, LEGAL_LIST)
    question = await ana.slash("deck delete", deck="Armour")
    for custom_id in (question.buttons["Confirm"], "deck:0:1:0", "edit-deck:0:1"):
        assert "has been deleted" in (await bo.press(await bo.slash("deck list"), custom_id)).text
    assert "You have no deck called" in (await bo.slash("deck show", deck="Armour")).text
    assert saved(server) == {"Armour": LEGAL}
    await ana.click(question, "Confirm")
    assert saved(server) == {}


async def test_a_name_stays_text(server):
    shown = await server.ana.slash("deck new", game="conquest", name="**@everyone** '); --")
    assert "@everyone" not in shown.markdown and "**@everyone** '); --" in shown.text


async def test_a_deck_is_picked_in_private_and_frozen_as_it_is_at_the_start(server):
    ana, bo = server.ana, server.bo
    await attach(ana, LEGAL_LIST)
    lobby = await ana.slash("match new", game="conquest")
    await bo.slash("match join")
    assert "no deck for this game" in (await bo.select(lobby, "my-decks")).text
    own = await ana.select(lobby, "my-decks")
    assert own.private and "You will play **Armour**" in (await ana.select(own, "Armour")).text
    assert "Armour" not in await bo.suggestions("match pick", "choice")
    await ana.slash("deck add", deck="Armour", card="Farmers")
    await ana.slash("match start")
    await ana.confirm("deck delete", deck="Armour")

    stacks = server.table()._state.nations[0].stacks.values()
    assert sorted(card for stack in stacks for card in stack) == sorted(
        ["Farmers"] * 11 + ["Tank"] * 4 + ["RPG"] * 4 + ["Gun Turret"] * 2
    )
    public = "".join(post.everything for post in server.posts()) + str(await bo.export())
    assert "Armour" not in public and "Gun Turret" not in public
    await ana.give_up()
    assert (await bo.export())["picks"] == [CARDS.write(LEGAL | {"Farmers": 11}), None]


async def test_an_unfinished_deck_cannot_be_picked_and_one_spoilt_later_stops_the_start(server):
    ana, bo = server.ana, server.bo
    await attach(bo, LEGAL_LIST)
    await attach(bo, "4 Tank", name="Draft")
    await ana.slash("match new", game="conquest")
    await bo.slash("match join")
    assert "Draft cannot be played yet" in (await bo.slash("match pick", choice="draft")).text
    await bo.slash("match pick", choice="armour")
    await bo.slash("deck remove", deck="Armour", card="Tank")
    refusal = (await ana.slash("match start")).text
    assert "The deck picked for Bo is gone, or no longer legal" in refusal
    assert "Military" not in refusal
    await bo.slash("match pick", choice="red")
    assert "has started" in (await ana.slash("match start")).text


async def test_a_host_can_give_the_computer_a_deck_and_a_rematch_keeps_it(server):
    ana = server.ana
    await attach(ana, LEGAL_LIST)
    await ana.slash("match new", game="conquest")
    await ana.slash("match add-computer", choice="Armour")
    await ana.slash("match start")
    await ana.give_up()
    await ana.slash("match rematch")
    await ana.slash("match start")
    assert server.query("SELECT pick FROM seats WHERE number = 1") == [(CARDS.write(LEGAL),)] * 2


async def test_a_deck_with_a_card_that_is_gone_can_be_shown_and_mended(server):
    row = (server.ana.id, '{"Zeppelin": 1, "Tank": 1}')
    server.query("INSERT INTO decks VALUES (NULL, ?, 'conquest', 'Old', ?, NULL)", *row)
    assert "no card called Zeppelin" in (await server.ana.slash("deck show", deck="Old")).text
    await server.ana.slash("deck remove", deck="Old", card="Zeppelin")
    assert saved(server) == {"Old": {"Tank": 1}}


async def test_decks_are_exported_and_forgotten_with_their_owner(server):
    await attach(server.ana, LEGAL_LIST)
    assert [deck["name"] for deck in (await server.ana.export("me export"))["decks"]] == ["Armour"]
    await server.ana.confirm("me forget")
    assert saved(server) == {}


async def test_cards_are_found_by_type_and_by_text(server):
    ana = server.ana
    found = await ana.slash("card", name="AIRCRAFT counter-strike", game="conquest")
    assert "Strike Jet" in found.text and "Tank" not in found.text
    found = await ana.slash("card", name="keystone")
    (select,) = found.selects
    shown = await ana.select(found, select["options"][0]["value"])
    assert "card" in shown.pictures and select["options"][0]["label"] in shown.text


async def test_a_lobby_says_deck_chosen_only_while_that_deck_can_be_played(server):
    ana = server.ana
    await attach(ana, LEGAL_LIST)
    lobby = await ana.slash("match new", game="conquest")
    await ana.slash("match pick", choice="armour")
    chosen, unfit = "**Ana** · host · own deck chosen\n", "**Ana** · host · needs another deck\n"
    await ana.slash("deck remove", deck="Armour", card="Tank")
    assert unfit in lobby.text
    await ana.slash("deck add", deck="Armour", card="Tank")
    assert chosen in lobby.text
    await ana.confirm("deck delete", deck="Armour")
    assert unfit in lobby.text
    assert "Armour" not in lobby.everything
    await ana.slash("match pick", choice="red")
    assert "**Ana** · host · deck chosen\n" in lobby.text


async def test_a_rematch_does_not_call_a_deck_chosen_that_was_deleted_during_play(server):
    ana = server.ana
    await attach(ana, LEGAL_LIST)
    await ana.slash("match new", game="conquest")
    await ana.slash("match pick", choice="armour")
    await server.bo.slash("match join")
    await ana.slash("match start")
    await ana.confirm("deck delete", deck="Armour")
    await ana.give_up()
    await ana.slash("match rematch")
    assert "**Ana** · host · needs another deck" in server.posts()[-1].text
