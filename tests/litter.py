"""What editors and systems leave beside a project's sources."""

import contextlib

APPLE_DOUBLE = b"\0\5\x16\7\0\2\0\0Mac OS X\xff"


def litter(project):
    """Gives every kind of source a Mac's twin, a lock file, a backup and a hidden copy."""
    paths = (path for path in sorted(project.glob("*/**/*.*")) if path.is_file())
    kinds = {(path.relative_to(project).parts[:2], path.suffix): path for path in paths}
    for path in kinds.values():
        path.with_name(f"._{path.name}").write_bytes(APPLE_DOUBLE)
        path.with_name(f"{path.name}~").write_bytes(APPLE_DOUBLE)
        path.with_name(".history").mkdir(exist_ok=True)
        (path.with_name(".history") / path.name).write_bytes(APPLE_DOUBLE)
        with contextlib.suppress(OSError):  # Windows allows links only to an administrator
            path.with_name(f".#{path.name}").symlink_to("owner@laptop.1234")
    return project
