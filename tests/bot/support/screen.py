"""One of the bot's messages, as a reader finds it."""

import re

from simcord.components import walk_components

_ROW, _BUTTON, _SELECT, _TEXT, _GALLERY = 1, 2, 3, 10, 12
_GREY = 2
_EPHEMERAL = 1 << 6


class Screen:
    """Follows its message through later edits."""

    def __init__(self, message):
        self.message = message

    @property
    def id(self):
        return self.message.id

    @property
    def private(self):
        return bool(self.message.flags & _EPHEMERAL)

    @property
    def markdown(self):
        texts = [part["content"] for part in self._parts(_TEXT)]
        return "\n".join(filter(None, [self.message.content, *texts]))

    @property
    def text(self):
        """Without the escapes and commands' ids, which a reader does not see."""
        return (
            re.sub(r"<(/[\w -]+):\d+>", r"\1", self.markdown)
            .replace("\\", "")
            .replace("\N{ZERO WIDTH SPACE}", "")
        )

    @property
    def buttons(self):
        return {
            part["label"]: part.get("custom_id") or part["url"] for part in self._parts(_BUTTON)
        }

    @property
    def rows(self):
        """The labels in each row of controls."""
        return [[each.get("label") for each in row["components"]] for row in self._parts(_ROW)]

    @property
    def bright(self):
        """The labels of the buttons that stand out."""
        return [part["label"] for part in self._parts(_BUTTON) if part["style"] != _GREY]

    @property
    def selects(self):
        return self._parts(_SELECT)

    @property
    def pictures(self):
        """Each picture's alt text, by its kind."""
        files = self.message.attachments
        return {each["filename"].partition("-")[0]: each.get("description") for each in files}

    @property
    def everything(self):
        """All that can be read from it, by any means."""
        return f"{self.message.content} {self.message.components} {self.message.attachments}"

    def select_with(self, value):
        fitting = (
            select
            for select in self.selects
            if any(option["value"] == value for option in select["options"])
        )
        return next(fitting, None)

    def _parts(self, kind):
        return [part for part in walk_components(self.message.components) if part["type"] == kind]

    def __repr__(self):
        return f"<{self.text!r} {list(self.buttons)}>"
