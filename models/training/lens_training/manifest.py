"""What the manifests of all kinds of model share."""

import hashlib
import json
from pathlib import Path
from typing import Any


def describe_file(path: Path) -> dict[str, Any]:
    content = path.read_bytes()
    return {"path": path.name, "bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}


def write_manifest(folder: Path, kind: str, entries: dict[str, Any]) -> None:
    manifest = {"format": "werewolf-lens-model", "version": 1, "kind": kind, **entries}
    text = json.dumps(manifest, indent=2, ensure_ascii=False)
    (folder / "manifest.json").write_text(text + "\n", encoding="utf-8")
