import signal

import pytest

pytest.register_assert_rewrite("support")

pytest_plugins = ["browsing"]

# A shell starts a background job with SIGINT ignored, and the programs that tests interrupt would
# inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
