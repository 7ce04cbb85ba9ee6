"""`unjinxed verify`, on a real export and on every way of tampering with it."""

import asyncio
import hashlib
import hmac
import json
import tracemalloc
from copy import deepcopy

import pytest

from bot.referee.history.export_reader import NotVerified, read_export
from bot.referee.history.verify import NotReplayed, verify
from tests.bot.support.artists import BlankArtist
from tests.bot.support.panel_player import plan
from tests.bot.support.server import running
from tools.fixtures import FIXTURES

ROUNDS = 6
REWOUND = min(FIXTURES.glob("*/conquest-rewound.json"))
DICE_ALONE = 3


async def played(database):
    async with running(database) as server:
        players = await server.start()
        while (table := server.table()).round < ROUNDS and not table.result:
            (seat,) = table.waiting()
            await players[seat].do("; ".join(plan(table, seat)))
        if not table.result:
            await server.bo.give_up()
        return await server.cy.export()


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("secrets.token_bytes", bytes)
        patch.setattr("renders.requests.ARTISTS", {"conquest": BlankArtist()})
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
    """Whether the dice, at least, are found sound."""
    try:
        return bool(list(verify(read_export(json.dumps(export).encode()))))
    except NotReplayed:
        return True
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
    assert "2 players, with the usual options, and cards that a release shipped" in result.output
    assert f"All {len(export['log'])} sentences of the log are what" in result.output
    assert "Not covered: the players' names" in result.output
    assert "against itself" not in result.output


def test_without_a_commitment_it_says_that_the_file_was_checked_against_itself(check, export):
    assert "has only been checked against itself" in check(export).output


@pytest.mark.parametrize("rules_at_hand", [True, False])
def test_any_draw_altered_dropped_or_added_is_caught(export, rules_at_hand):
    export["rules_version"] += not rules_at_hand
    assert passes(export)
    dice = export["dice"]
    honest = dice["draws"]
    for index, (outcomes, value) in enumerate(honest):
        before, after = honest[:index], honest[index + 1 :]
        ways = [[[outcomes, (value + 1) % outcomes]], [], [[outcomes, value]] * 2]
        # The draws at each end are spoilt in every way, and those between in one way each.
        for middle in [ways[index % len(ways)]] if before and after else ways:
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
        (lambda e: e.update(unjinxed_export=0), "damaged at unjinxed_export"),
        (lambda e: e.update(status="called-off"), "is called-off, and yet it has a result"),
        (lambda e: e.update(result=None), "is finished, and yet it has no result"),
        (lambda e: e.update(result=None, status="called-off"), "do not lead to the result"),
        (lambda e: e["result"].update(reason="boredom"), "do not lead to the result"),
        (lambda e: e["result"].update(winner="Bo"), "damaged at result.winner"),
        (lambda e: e.update(champion="Bo"), "damaged at champion"),
        (lambda e: e["players"].append("Cy"), "one name, one pick and one cut for each seat"),
        (lambda e: e["picks"].clear(), "one name, one pick and one cut for each seat"),
        (lambda e: e["actions"][2].update(void=True), "Whether action 2 is void"),
        (lambda e: e["actions"][0].update(action="win"), "Action 0 is not one that the bot"),
        (lambda e: e["actions"][0].update(kind="concession", seat=0), "Action 0 is not one"),
        (lambda e: e["actions"][2].update(back_to=0), "Action 2 is not one that the bot"),
        (lambda e: e["actions"].insert(2, {"kind": "start", "draws": 0}), "Action 2 is not one"),
        (lambda e: e["cards"].update(more=[0] * 200_000), "200,000 values at most"),
        (lambda e: e["cards"].update(more={"gold": "1_000_000_000"}), "may be above 10,000"),
    ],
)
def test_other_tampering_is_named(check, export, tamper, reason):
    tamper(export)
    result = check(export)
    assert result.exit_code == 1
    assert reason in result.output


def test_a_name_in_the_file_cannot_write_on_the_terminal(check, export):
    result = check({**export, "players": ["\x1b[2J\nVerified.\r"] * 2})
    assert sum(line.startswith("Verified.") for line in result.output.splitlines()) == 1
    assert "[2J" in result.output, "it is shown, and not obeyed"


def test_another_commitment_than_the_channels_is_caught(check, export):
    result = check(export, "--commitment", "0" * 64)
    assert result.exit_code == 1
    assert "not the one that you gave" in result.output


@pytest.mark.parametrize(
    "excuse", [{"rules_version": 999}, {"rules_version": None}, {"game": "Conquest"}]
)
def test_a_forged_result_that_cannot_be_replayed_is_never_called_verified(check, export, excuse):
    export["result"]["winners"] = [1 - export["result"]["winners"][0]]
    result = check({**export, **excuse})
    assert result.exit_code == DICE_ALONE
    assert "Only the dice were checked" in result.output
    assert "verified" not in result.output.lower()


def test_a_match_emptied_of_its_actions_is_never_called_verified(check, export):
    export["dice"]["draws"] = []
    result = check({**export, "actions": [], "result": None, "status": "called-off"})
    assert result.exit_code == DICE_ALONE
    assert "lists no actions" in result.output


def cut_short(export):
    export.update(actions=export["actions"][:1], result=None, status="called-off")
    del export["dice"]["draws"][export["actions"][0]["draws"] :]


@pytest.mark.parametrize(
    ("tamper", "warning"),
    [
        (lambda e: e["log"].insert(3, "Bo cheats."), "Do not rely on the file's log: sentence 4"),
        (lambda e: e["log"].pop(), "Do not rely on the file's log"),
        (lambda e: e["players"].reverse(), "Do not rely on the file's log"),
        (lambda e: e["cards"]["starters"]["red"].update(blurb=""), "cards that NO release shipped"),
        (cut_short, "or the file was cut short"),
    ],
)
def test_a_change_that_still_replays_is_pointed_out(check, export, tamper, warning):
    tamper(export)
    assert warning in check(export).output


def last_line(result):
    return result.output.splitlines()[-1]


def test_the_last_line_states_the_result_to_compare_with_the_channel(check, export):
    (seat,) = export["result"]["winners"]
    line = last_line(check(export))
    assert line.startswith("Verified. All ")
    assert f"to a win for {export['players'][seat]} (P{seat + 1})" in line


@pytest.mark.parametrize(
    ("tamper", "caveat"),
    [
        (lambda e: e["cards"]["starters"]["red"].update(blurb=""), "NO release shipped"),
        (lambda e: e["log"].insert(3, "Bo cheats."), "log is NOT verified"),
        (lambda e: e["log"].append(f"At last: {e['log'].pop()}"), "log is NOT verified"),
    ],
)
def test_other_cards_or_other_words_pass_and_are_in_the_last_line(check, export, tamper, caveat):
    tamper(export)
    result = check(export)
    assert result.exit_code == 0
    assert last_line(result).startswith("Verified.") and caveat in last_line(result)


@pytest.mark.parametrize(
    ("game", "ending"),
    [
        ("adversaries", "South holds 6 Keystones and conquers the world."),
        ("adversaries", "Victory goes to South."),
        ("adversaries", "South wins, and North does not."),
        ("conan", "Empire points: South has 22 and North has 8."),
        ("conquest", "South is defeated: they can no longer sustain an army."),
        ("conquest", "North wins."),
    ],
)
@pytest.mark.parametrize("replaced", [0, 1])
def test_a_log_that_ends_with_another_winner_fails(check, game, ending, replaced):
    export = json.loads(min(FIXTURES.glob(f"*/{game}-finished.json")).read_bytes())
    export["log"][len(export["log"]) - replaced :] = [ending]
    result = check(export)
    assert result.exit_code == 1
    assert last_line(result).startswith("Not verified. The file's log ends with another winner")


def test_the_options_that_were_replayed_are_shown(check):
    file = min(FIXTURES.glob("*/conquest-with-options.json"))
    output = check(file.read_bytes()).output
    for name, value in json.loads(file.read_bytes())["options"].items():
        assert f"{name}={value}" in output


def test_a_key_given_twice_is_refused(check, export):
    forged = '{"result": {"winners": [0, 1]}, ' + json.dumps(export)[1:]
    assert "has “result” twice" in check(forged.encode()).output


@pytest.mark.parametrize(
    ("tamper", "reason"),
    [
        (lambda actions, at: actions[at - 1].update(void=False), "is void does not follow"),
        (lambda actions, at: actions[at].update(back_to=at), "a point that the game was not at"),
        (lambda actions, at: actions[at].update(back_to=-1), "a point that the game was not at"),
    ],
)
def test_a_rewind_must_agree_with_what_is_marked_void(check, tamper, reason):
    export = json.loads(REWOUND.read_bytes())
    tamper(export["actions"], [each["kind"] for each in export["actions"]].index("rewind"))
    assert reason in check(export).output


def test_a_finished_game_cannot_be_rewound_to_undo_its_result(check, export):
    for action in export["actions"][1:]:
        action["void"] = True
    export["actions"].append({"kind": "rewind", "back_to": 0, "draws": 0})
    assert (
        "over cannot be rewound" in check({**export, "result": None, "status": "called-off"}).output
    )


@pytest.mark.parametrize("place", ["actions", "log", "players", "picks"])
@pytest.mark.parametrize("many", [50_000, 2_000_000])
def test_a_heap_of_bad_entries_is_refused_in_little_memory(export, place, many):
    data = json.dumps({**export, place: "heap"}).replace('"heap"', f"[{'{},' * many}{{}}]").encode()
    tracemalloc.start()
    try:
        with pytest.raises(NotVerified, match=rf"damaged at {place}\.0|over 300,000 values"):
            read_export(data)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 10_000_000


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


def test_a_hosts_own_cards_are_not_held_to_the_workshops_limits(check, export):
    unused = next(name for name in export["cards"]["cards"] if name not in str(export["log"]))
    export["cards"]["cards"][f"{unused} Deluxe"] = export["cards"]["cards"][unused] | {"cost": 99}
    assert "Verified. But NO release shipped these cards." in check(export).output
