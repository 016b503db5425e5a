"""The package and the maker, as `make web` built them."""

import functools
import http.server
import shutil
import threading
from urllib.parse import urlencode

import pytest

import wordgames
from support import ROOT, run

pytest_plugins = ["browsing"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


class Files(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def serve():
    """Serves a folder's files, with no logic at all, and gives its address."""
    servers = []

    def serve(folder):
        handler = functools.partial(Files, directory=folder)
        servers.append(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=servers[-1].serve_forever, daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_port}/"

    yield serve
    for server in servers:
        server.shutdown()


@pytest.fixture
def maker_address(serve):
    return serve(ROOT / "build") + "web/"


@pytest.fixture
def maker(visit, maker_address):
    """Opens the maker, by a link with these fields if there are any."""

    def maker(device=None, **fields):
        address = maker_address + (f"#{urlencode(fields)}" if fields else "")
        page = visit(address, **{"service_workers": "block", **(device or {})})
        page.locator("body:not([inert])").wait_for()
        return page

    return maker


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """A folder outside the checkout, with the examples, the tests for Node and the package."""
    folder = tmp_path_factory.mktemp("project")
    for source in ["examples/js", "tests/web/node"]:
        shutil.copytree(ROOT / source, folder, dirs_exist_ok=True)
    tarball = ROOT / f"build/js/wordgames-{wordgames.__version__}.tgz"
    run("npm", "install", "--offline", "--no-audit", "--no-fund", tarball, cwd=folder)
    return folder
