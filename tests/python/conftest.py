import pytest

pytest.register_assert_rewrite("support")

pytest_plugins = ["browsing"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
