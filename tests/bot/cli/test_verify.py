"""`unjinxed verify`, on a real export and on every way of tampering with it."""

import asyncio
import hashlib
import hmac
import json
from copy import deepcopy

import pytest

from bot.referee.history.verify import NotVerified, read_export, verify
from tests.bot.support.artists import BlankArtist
from tests.bot.support.panel_player import plan
from tests.bot.support.server import running

ROUNDS = 6


async def played(database):
    async with running(database) as server:
        players = await server.start()
        while (table := server.table()).round < ROUNDS and not table.result:
            (seat,) = table.waiting()
            await players[seat].do("; ".join(plan(table, seat)))
        if not table.result:
            await server.bo.confirm("match concede")
        return await server.cy.export()


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("secrets.token_bytes", bytes)
        patch.setattr("bot.ui.pictures.ARTISTS", {"conquest": BlankArtist()})
        return asyncio.run(played(tmp_path_factory.mktemp("export") / "unjinxed.db"))


@pytest.fixture
def export(original):
    return deepcopy(original)


@pytest.fixture
def check(unjinxed, tmp_path):
    def check(content, *options):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        (tmp_path / "match.json").write_bytes(data)
        return unjinxed("verify", "match.json", *options)

    return check


def passes(export):
    try:
        return bool(list(verify(read_export(json.dumps(export).encode()))))
    except NotVerified:
        return False


def draw(dice, number, outcomes):
    """The published formula, written without the product's code."""
    key = hmac.digest(bytes.fromhex(dice["seed"]), "\n".join(dice["cuts"]).encode(), "sha256")
    return int.from_bytes(hmac.digest(key, number.to_bytes(8, "big"), "sha256"), "big") % outcomes


def test_an_export_follows_the_published_formulas(export):
    dice = export["dice"]
    assert hashlib.sha256(bytes.fromhex(dice["seed"])).hexdigest() == dice["commitment"]
    assert len(dice["draws"]) > 80
    assert dice["draws"] == [[n, draw(dice, i, n)] for i, (n, _) in enumerate(dice["draws"])]


def test_an_honest_export_is_verified(check, export):
    result = check(export, "--commitment", f" `{export['dice']['commitment'].upper()}` ")
    assert result.exit_code == 0
    assert "matches the commitment that you gave" in result.output
    assert "replay by the rules, to a win for" in result.output


@pytest.mark.parametrize("rules_at_hand", [True, False])
def test_any_draw_altered_dropped_or_added_is_caught(export, rules_at_hand):
    export["rules_version"] += not rules_at_hand
    assert passes(export)
    dice = export["dice"]
    honest = dice["draws"]
    for index, (outcomes, value) in enumerate(honest):
        before, after = honest[:index], honest[index + 1 :]
        for middle in ([[outcomes, (value + 1) % outcomes]], [], [[outcomes, value]] * 2):
            dice["draws"] = before + middle + after
            assert not passes(export), (index, middle)


def test_a_true_draw_that_no_rule_took_is_caught(check, export):
    dice = export["dice"]
    dice["draws"].append([6, draw(dice, len(dice["draws"]), 6)])
    export["actions"][-1]["draws"] += 1
    assert "does not take the draws that the file lists" in check(export).output


def test_a_die_swapped_for_one_with_other_faces_is_caught(export):
    dice = export["dice"]
    dice["draws"][-1] = [20, draw(dice, len(dice["draws"]) - 1, 20)]
    assert not passes(export)


@pytest.mark.parametrize(
    ("tamper", "reason"),
    [
        (lambda e: e["dice"].update(seed="1" * 64), "seed does not match the commitment"),
        (lambda e: e["dice"]["cuts"].reverse(), "is not what the seed and the cuts give"),
        (lambda e: e["result"].update(winners=[0, 1]), "do not lead to the result"),
        (lambda e: e["actions"][2].update(action="fire"), "Action 2 is against the rules"),
        (lambda e: e["actions"][2].update(seat=9), "Action 2 is against the rules"),
        (lambda e: e["actions"].clear(), "The actions took 0 draws"),
        (lambda e: (e["actions"].clear(), e["dice"]["draws"].clear()), "do not lead to the result"),
        (lambda e: e["cards"].pop("starters"), "cannot be set up again"),
        (lambda e: e["cards"].update(more=[{"dice": 10**9}]), "may be above 10,000"),
        (lambda e: e["dice"].pop("seed"), "damaged at dice.seed"),
        (lambda e: e.update(status="playing"), "before the match ended"),
        (lambda e: e.update(unjinxed_export=99), "A later release wrote this"),
    ],
)
def test_other_tampering_is_named(check, export, tamper, reason):
    tamper(export)
    result = check(export)
    assert result.exit_code == 1
    assert reason in result.output


def test_a_name_in_the_file_cannot_write_on_the_terminal(check, export):
    result = check({**export, "players": ["\x1b[2J\nVerified.\r"] * 2})
    assert result.output.splitlines().count("Verified.") == 1
    assert "[2J" in result.output, "it is shown, and not obeyed"


def test_another_commitment_than_the_channels_is_caught(check, export):
    result = check(export, "--commitment", "0" * 64)
    assert result.exit_code == 1
    assert "not the one that you gave" in result.output


def test_under_other_rules_it_says_that_it_checked_the_dice_alone(check, export):
    result = check({**export, "rules_version": 0})
    assert result.exit_code == 0
    assert "Only the dice were checked" in result.output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_that_an_editor_saved_again_is_verified(check, export, encoding):
    text = json.dumps(export, indent=4, sort_keys=True).replace("\n", "\r\n")
    assert check(text.encode(encoding)).exit_code == 0


@pytest.mark.parametrize(
    "content",
    [b"", b"\x89PNG\r\n\x1a\n", b"a,b\n1,2", b"[]", b'{"dice": 1}', b"[" * 100_000],
    ids=["empty", "picture", "table", "list", "other JSON", "deep nesting"],
)
def test_a_file_that_is_no_export_is_called_that(check, content):
    result = check(content)
    assert result.exit_code == 1
    assert "not a match export" in result.output


def test_a_file_that_is_too_large_or_missing_is_refused(check, unjinxed):
    assert "at most 10 MB" in check(b" " * 11_000_000).output
    assert "Could not read nowhere.json: No such file" in unjinxed("verify", "nowhere.json").output
