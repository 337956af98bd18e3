"""A loopback host that behaves like GitHub Pages, and misbehaves on request."""

import contextlib
import gzip
import mimetypes
import re
import threading
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import takewhile

SUBPATH = "/pig-dice/"
TYPES = {".mjs": "text/javascript", ".js": "text/javascript", ".wasm": "application/wasm"}


@lru_cache(maxsize=200)
def zipped(data):
    return gzip.compress(data, 6)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        name = self.path.partition("?")[0].removeprefix(SUBPATH) or "index.html"
        file = host.folder / name
        fault = next((fault for part, fault in host.faults.items() if part in name), None)
        host.asked.append(name)
        if host.down:
            return
        if not self.path.startswith(SUBPATH) or not file.is_file() or fault == "missing":
            self.send_error(404)
            return
        body = zipped(file.read_bytes())
        host.sent.append((name, len(body)))
        kind = TYPES.get(file.suffix) or mimetypes.guess_type(name)[0] or "text/plain"
        self.send_response(200)
        self.send_header("Content-Type", "text/plain" if fault == "mistyped" else kind)
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store" if fault == "uncached" else host.cache_control)
        self.end_headers()
        with contextlib.suppress(ConnectionError):
            self.send_body(body, fault)

    def send_body(self, body, fault):
        half = len(body) // 2
        if fault == "slow":
            for start in range(0, len(body), 50_000):
                self.wfile.write(body[start : start + 50_000])
                self.server.released.wait(0.05)
            return
        self.wfile.write(body[:half])
        if fault == "stalled":
            self.server.released.wait(60)
        if fault != "cut":
            self.wfile.write(body[half:])

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """`faults` maps part of a file's name to: missing, mistyped, uncached, cut, stalled or slow."""

    request_queue_size = 64

    def __init__(self, folder, cache_control="no-store"):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = folder
        self.cache_control = cache_control
        self.faults = {}
        self.asked = []
        self.sent = []
        self.down = False
        self.released = threading.Event()
        for wasm in folder.rglob("*.wasm"):  # zipping it on request could pass for a stall
            zipped(wasm.read_bytes())
        self.url = f"http://127.0.0.1:{self.server_port}{SUBPATH}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    @property
    def before_playing(self):
        """The size of each file sent before the service worker began to store the rest."""
        return dict(takewhile(lambda sent: "service-worker" not in sent[0], self.sent))

    @property
    def first_screen_size(self):
        sizes = self.before_playing.items()
        return sum(size for name, size in sizes if re.search(r"\.(html|css|svg|js)$", name))

    def __exit__(self, *_):
        self.released.set()
        self.shutdown()
        self.server_close()
