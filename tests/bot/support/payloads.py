"""Discord's limits, checked on what the bot sends. simcord lets several of these through."""

import json
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from simcord.components import walk_components

SPEC = Path(__file__).parents[4] / "shared" / "data" / "discord-openapi.json"
"""Discord's own OpenAPI description, from discord/discord-api-spec. It is optional."""

_ROW, _BUTTON, _SELECT, _TEXT, _GALLERY = 1, 2, 3, 10, 12


def check_request(request):
    body = request.json
    if not isinstance(body, dict):
        return
    body = body.get("data") or body
    assert len(str(body.get("nonce", ""))) <= 25
    assert len(body.get("content") or "") <= 2000
    assert len(body.get("attachments") or []) <= 10
    for attachment in body.get("attachments") or []:
        assert len(attachment.get("description") or "") <= 1024
    assert len(body.get("choices", [])) <= 25
    for choice in body.get("choices", []):
        assert 1 <= len(choice["name"]) <= 100
        assert len(str(choice["value"])) <= 100
    if "title" in body:
        assert len(body["title"]) <= 45 and len(body["custom_id"]) <= 100
    elif body.get("content") or body.get("components"):
        assert body["allowed_mentions"]["parse"] == [], "only listed users may be pinged"
    check_components(body.get("components") or [])


def check_components(components):
    parts = list(walk_components(components))
    assert len(parts) <= 40
    assert sum(len(part["content"]) for part in parts if part["type"] == _TEXT) <= 4000
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(set(ids)) == len(ids)
    assert all(1 <= len(each) <= 100 for each in ids)
    for part in parts:
        if part["type"] == _ROW:
            assert 1 <= len(part["components"]) <= 5
        elif part["type"] == _BUTTON:
            assert 1 <= len(part["label"]) <= 80
        elif part["type"] == _GALLERY:
            assert all(1 <= len(item["description"]) <= 1024 for item in part["items"])
        elif part["type"] == _SELECT:
            _check_select(part)


def _check_select(select):
    options = select["options"]
    assert 1 <= select["max_values"] <= len(options) <= 25
    assert len(select["placeholder"]) <= 150
    assert len({option["value"] for option in options}) == len(options)
    for option in options:
        assert 1 <= len(option["label"]) <= 100
        assert 1 <= len(option["value"]) <= 100
        assert len(option.get("description", "")) <= 100


@cache
def _spec():
    return json.loads(SPEC.read_text("utf-8"))


def _with_ids_as_text(part):
    """discord.py sends these ids as numbers, which Discord takes and its description does not."""
    if "filename" in part:
        part["id"] = str(part["id"])
    if "parse" in part and "users" in part:
        part["users"] = list(map(str, part["users"]))
    return part


def check_against_spec(request):
    """Returns whether the request had a body to check."""
    spec = _spec()
    routes = (
        route[request.method.lower()]
        for path, route in sorted(spec["paths"].items(), key=lambda each: each[0].count("{"))
        if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", path), request.path)
        and request.method.lower() in route
    )
    route = next(routes)
    if request.json is None:
        return False
    body = json.loads(json.dumps(request.json), object_hook=_with_ids_as_text)
    schema = route["requestBody"]["content"]["application/json"]["schema"]
    Draft202012Validator({**schema, "components": spec["components"]}).validate(body)
    return True
