"""A stand-in for PokéAPI on loopback, and a worker that runs when a test says so."""

from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from django.core.cache import cache

from config.celery import app


class Files(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        answer = self.server.files.get(self.path, 404)
        status, body = (answer, b"") if isinstance(answer, int) else (200, answer)
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def upstream(settings, tmp_path):
    """`files` maps a path to its bytes or to a status; `asked` lists the requests."""
    with HTTPServer(("127.0.0.1", 0), Files) as server:
        server.files, server.asked = {}, []
        Thread(target=server.serve_forever, args=(0.01,)).start()
        settings.POKEAPI_FILES_URL = f"http://127.0.0.1:{server.server_port}"
        settings.UPSTREAM_ENABLED = True
        settings.DATA_DIR = tmp_path
        cache.clear()
        yield server
        server.shutdown()


@pytest.fixture
def work():
    """Runs the tasks that wait in the broker, and says how many there were."""
    with app.connection_for_read() as connection, connection.SimpleQueue("celery") as queue:

        def run():
            count = queue.qsize()
            for _ in range(count):
                message = queue.get_nowait()
                message.ack()
                args, kwargs, _options = message.payload
                app.tasks[message.headers["task"]](*args, **kwargs)
            return count

        queue.clear()
        yield run
        queue.clear()
