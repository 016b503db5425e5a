"""Imports between the Rust modules run one way."""

import graphlib
import re
from collections import defaultdict

import pytest

from support import ROOT

LIBRARY = ROOT / "src"
COMMAND = LIBRARY / "bin" / "wordgames"


def modules(root):
    """The code of each module under `root`, by its path, without comments and unit tests."""
    found = {}
    for file in root.rglob("*.rs"):
        parts = file.relative_to(root).with_suffix("").parts
        if parts[0] != "bin":
            path = parts[:-1] if parts[-1] in ("lib", "main", "mod") else parts
            code = re.split(r"^mod \w+ \{", file.read_text(), flags=re.MULTILINE)[0]
            found[path] = re.sub(r"//.*", "", code)
    return found


def imports(path, code, known):
    """The modules that `code` names through `crate::` or `super::`."""
    for base, rest, group in re.findall(r"\b(crate|super)((?:::\w+)*)(?:::\{([^}]*)\})?", code):
        if rest or group:
            start = () if base == "crate" else path[:-1]
            for name in re.findall(r"\w+", group) or [""]:
                target = (*start, *rest.split("::")[1:], name)
                while target not in known:
                    target = target[:-1]
                yield target


def graph(known):
    """What each module or folder imports among its siblings. A parent imports its children."""
    edges = defaultdict(set)
    for path, code in known.items():
        if path:
            edges[path[:-1]].add(path)
        for target in imports(path, code, known):
            shared = 0
            while path[shared : shared + 1] == target[shared : shared + 1] != ():
                shared += 1
            if target != path:
                edges[path[: shared + 1]].add(target[: shared + 1])
    return edges


@pytest.mark.parametrize("root", [LIBRARY, COMMAND], ids=["library", "command"])
def test_no_modules_import_each_other_in_a_ring(root):
    assert len(list(graphlib.TopologicalSorter(graph(modules(root))).static_order())) > 10


@pytest.mark.parametrize("other", ["use super::one::X;", "use crate::{one, error};", "super::X"])
def test_a_ring_would_be_seen(other):
    known = {(): "", ("one",): "use crate::other::Y;", ("other",): other}
    with pytest.raises(graphlib.CycleError):
        graphlib.TopologicalSorter(graph(known)).prepare()


def test_making_solving_and_playing_know_nothing_of_each_other():
    edges = graph(modules(LIBRARY))
    tops = {("search", name) for name in ("make", "solve", "play")}
    assert {top: edges[top] & tops for top in tops} == {top: set() for top in tops}


KINDS = {("guess",), ("search",), ("crossword",), ("snake",), ("drill",)}


def reached(edges, start):
    """All that `start` imports, directly or through others."""
    found, fresh = set(), edges[start]
    while fresh:
        found |= fresh
        fresh = set().union(*(edges[module] for module in fresh)) - found
    return found


@pytest.mark.parametrize(
    "name", ["render", "sheet", "filled", "guess", "search", "crossword", "snake", "drill"]
)
def test_pages_know_no_kind_and_no_kind_knows_another(name):
    edges = graph(modules(LIBRARY))
    assert reached(edges, ("html",)) >= KINDS
    assert reached(edges, (name,)) & KINDS == set()


def test_nothing_below_the_host_uses_the_operating_system():
    system = r"\bstd::(fs|thread|time|env|process|net)\b|SysRng|\bcrate::host\b"
    users = {path[0] for path, code in modules(LIBRARY).items() if path and re.search(system, code)}
    assert users <= {"host", "options", "output", "spec", "ffi"}
