"""Where simcord is laxer or stricter than Discord's docs, this makes it follow the docs."""

from contextlib import contextmanager
from unittest.mock import patch

from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.enums import ChannelType
from simcord.http import router
from simcord.http._helpers import message_response

_LAYOUT = 1 << 15


def _channel(ctx):
    """A private thread is closed to a bot that has not been added to it."""
    channel = ctx.backend.get_channel(ctx.int_arg("channel_id"))
    outside = ctx.backend.bot_user.id not in channel.thread_members
    if channel.type == ChannelType.PRIVATE_THREAD and outside:
        raise BackendError(403, 50001, "Missing Access")
    return channel


def _get_channel(ctx, usual):
    _channel(ctx)
    return usual(ctx)


def _post(ctx, usual):
    """A repeated nonce gives the first message. A new one reopens a thread."""
    channel, body = _channel(ctx), ctx.body()
    by_nonce = vars(ctx.backend).setdefault("by_nonce", {})
    if body.get("enforce_nonce") and body["nonce"] in by_nonce:
        return message_response(ctx, by_nonce[body["nonce"]])
    if ctx.files and channel.guild_id:
        ctx.require_channel_permissions(channel.id, "attach_files")
    assert not (body.get("flags", 0) & _LAYOUT and body["allowed_mentions"].get("users")), (
        "a layout's push notification is blank, so it must ping nobody"
    )
    posted = usual(ctx)
    by_nonce[body.get("nonce")] = ctx.backend.get_message(channel.id, int(posted["id"]))
    if channel.is_thread:
        channel.thread_metadata.archived = False
    return posted


def _edit_message(ctx, usual):
    if is_archived(_channel(ctx)):
        raise BackendError(400, 50083, "Thread is archived")
    return usual(ctx)


def _edit_channel(ctx, usual):
    """Reopening a thread takes no more than posting in it does."""
    channel = _channel(ctx)
    if not channel.is_thread or ctx.body() != {"archived": False}:
        return usual(ctx)
    ctx.require_channel_permissions(channel.id, "send_messages_in_threads")
    channel.thread_metadata.archived = False
    return dict(serializers.channel_payload(ctx.backend, channel))


def is_archived(channel):
    return channel.is_thread and channel.thread_metadata.archived


_CORRECTIONS = {
    ("GET", "channels/{channel_id}"): _get_channel,
    ("PATCH", "channels/{channel_id}"): _edit_channel,
    ("POST", "channels/{channel_id}/messages"): _post,
    ("PATCH", "channels/{channel_id}/messages/{message_id}"): _edit_message,
}


def _corrected(method, template, usual):
    correction = _CORRECTIONS.get((method, "/".join(template)))
    return (lambda ctx: correction(ctx, usual)) if correction else usual


@contextmanager
def following_the_docs():
    routes = {
        method: [(template, _corrected(method, template, usual)) for template, usual in each]
        for method, each in router._ROUTES.items()
    }
    with patch.dict(router._ROUTES, routes):
        yield
