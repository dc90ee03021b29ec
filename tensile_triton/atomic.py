"""Writing a file so that no reader ever sees half of it."""

import uuid
from pathlib import Path

DRAFT = r"\.[0-9a-f]{32}\.draft"  # the name of what a killed writer leaves behind


def replace_file(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{uuid.uuid4().hex}.draft")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
