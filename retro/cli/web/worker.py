"""Adds the service worker, which lets the page start without a network."""

import base64
import json
from hashlib import sha256

from retro.cli.web.html import read_part
from retro.cli.web.runtime import MODULE, PYODIDE_FILES, SERVED_MODULE


def with_worker(
    page: str, loader: str, extras: dict[str, bytes], engine: dict[str, bytes]
) -> dict[str, bytes]:
    """Return all the site's files, with a service worker that caches them.

    `extras` are files that the game can run without, such as icons. `engine` is empty
    without --runtime.
    """
    checksums = {name: _integrity(data) for name, data in engine.items()}
    engine_id = _short_hash(ascii((loader, checksums)))
    version = _short_hash(engine_id + page)
    settings = {
        "version": version,
        "engine": engine_id,
        "loader": loader,
        "checksums": checksums,
        "extras": list(extras),
        "pyodide": [*PYODIDE_FILES, SERVED_MODULE if engine else MODULE],
    }
    worker = read_part("worker.js").replace("@@settings@@", json.dumps(settings))
    return {
        **engine,
        **extras,
        "index.html": f"{page}<!-- {version} -->\n".encode(),
        "worker.js": worker.encode(),
    }


def _integrity(data: bytes) -> str:
    """Return a Subresource Integrity hash, which a browser's `fetch` can check."""
    return f"sha256-{base64.b64encode(sha256(data).digest()).decode()}"


def _short_hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]
