"""Migrations that a later release might bring."""

import shutil

from storage import migrations


def add_revision(monkeypatch, folder, *statements):
    versions, latest = folder / "versions", migrations.latest_format()
    shutil.copytree(migrations.VERSIONS, versions)
    lines = [
        "from alembic import op",
        f"revision, down_revision = '{latest + 1:04}', '{latest:04}'",
        "def upgrade():",
        *(f"    op.execute({each!r})" for each in statements),
    ]
    (versions / f"{latest + 1:04}_later.py").write_text("\n".join(lines))
    monkeypatch.setattr(migrations, "VERSIONS", versions)
