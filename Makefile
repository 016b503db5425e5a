# make            the library and the command, optimised, in target/dist
# make test       Rust, the compiled C programs, and Python in an environment of its own
# make js         the npm package, in build/js
# make web        the puzzle maker, in build/web
# make test-web   the package in Node and a bundler, and the maker and the playable pages in three browsers
# make test-windows  the command, the C programs and the Python package, built for Windows, under Wine
# make lint       rustfmt, clippy, rustdoc, ruff, mypy, Prettier, ESLint and tsc
# make bench      speed, density and memory, beside other generators
# make header     refresh the header, the bindings' declarations and the manual's flags from src/ffi and src/options
# make dist       what a release publishes, in dist: packages, the site, and archives for Linux and Windows
# make install    under PREFIX (and DESTDIR); `make uninstall` removes it again
# CONTRIBUTING.md has the rest.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
CARGO ?= cargo
PYTHON ?= python3

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# The number in the SONAME. The C ABI only grows, so it does not follow the version.
ABI := 1
TARGET := $(abspath $(or $(CARGO_TARGET_DIR),target))
DEBUG := $(TARGET)/debug
DIST := $(TARGET)/dist
VENV := build/venv
VENV_BIN := $(VENV)/bin

# SHARED is the file that cargo makes, REAL its installed name, and LINKS the names that point to it.
ifeq ($(OS),Windows_NT)
  SHARED := wordgames.dll
  REAL := $(SHARED)
  REALDIR = $(BINDIR)
  IMPORT := libwordgames.dll.a
  EXE := .exe
  SYSTEM_LIBS := -lws2_32 -luserenv -lntdll -lbcrypt
  VENV_BIN := $(VENV)/Scripts
else ifeq ($(shell uname -s),Darwin)
  SHARED := libwordgames.dylib
  REAL := libwordgames.$(ABI).dylib
  LINKS := $(SHARED)
  SONAME := $(REAL)
  SYSTEM_LIBS := -liconv
else
  SHARED := libwordgames.so
  REAL := $(SHARED).$(ABI).$(VERSION)
  SONAME := $(SHARED).$(ABI)
  LINKS := $(SONAME) $(SHARED)
  SYSTEM_LIBS := -lm -lpthread -ldl
endif
REALDIR ?= $(LIBDIR)

C_WARNINGS := -Wall -Wextra -pedantic -Werror
C_PROGRAMS := $(patsubst %.c,build/%$(EXE),$(wildcard examples/c/*.c tests/c/*.c))
SOURCES := Cargo.toml Cargo.lock build.rs $(shell find src -type f)
WITH_PACKAGE = PYTHONPATH="$(abspath bindings/python)" WORDGAMES_LIBRARY="$(1)/$(SHARED)"

.PHONY: all debug js web test test-web test-small test-windows check-windows test-install lint header bench fuzz
.PHONY: dist dist-web dist-linux dist-windows archive place install uninstall clean

all: $(DIST)/.built

$(DIST)/.built: $(SOURCES)
	WORDGAMES_SONAME=$(SONAME) $(CARGO) build --locked --profile dist
	touch $@

# With the tests, since their dependencies turn on features for which all would be built again.
debug:
	$(CARGO) build --locked --lib --bins --test rust

$(VENV)/.made: tests/python/requirements.txt
	$(PYTHON) -m venv $(VENV)
	$(VENV_BIN)/python -m pip install --quiet --disable-pip-version-check -r $<
	touch $@

build/%$(EXE): %.c include/wordgames.h $(wildcard tests/c/*.h examples/c/*.h) | debug
	@mkdir -p $(@D)
	$(CC) -std=c99 $(C_WARNINGS) -g -pthread -Iinclude $< -o $@ -L"$(DEBUG)" -Wl,-rpath,"$(DEBUG)" -lwordgames

test:
	$(MAKE) --jobs=2 --no-print-directory $(VENV)/.made debug $(C_PROGRAMS)
	$(CARGO) test --locked
	$(call WITH_PACKAGE,$(DEBUG)) $(VENV_BIN)/python -m pytest --numprocesses=auto

NODE_TOOLS := node_modules/.package-lock.json
PACKAGE := build/js/package
TARBALL := build/js/wordgames-$(VERSION).tgz
WASM_CARGO = RUSTFLAGS="-C target-feature=+simd128" packaging/wasm-rust.sh cargo

$(NODE_TOOLS): package-lock.json
	npm ci --silent --no-audit --no-fund

# Both come from one place in target/, so they are built one after the other. wasm-strip drops the
# notes that a dependency leaves for wasm-bindgen, which we do not use.
build/js/.compiled: $(SOURCES) $(wildcard bindings/js/*.js) bindings/js/src/abi.ts | $(NODE_TOOLS)
	@mkdir -p $(@D)
	for build in play: faceless:pdf,xlsx; do \
	  $(WASM_CARGO) rustc --locked --lib --crate-type cdylib --profile wasm --target wasm32-unknown-unknown \
	    --target-dir "$(TARGET)/wasm" --no-default-features --features "$${build#*:}" && \
	  node bindings/js/shrink.js "$(TARGET)/wasm/wasm32-unknown-unknown/wasm/wordgames.wasm" $(@D)/$${build%:*}.wasm && \
	  npx wasm-strip $(@D)/$${build%:*}.wasm || exit; \
	done
	node bindings/js/add_faces.js $(@D)/faceless.wasm $(@D)/whole.wasm src/render/page/text/faces/*.xz
	touch $@

js: $(TARBALL)

# Each entry has a copy of the modules, so that a program may load both.
$(TARBALL): build/js/.compiled $(shell find bindings/js -type f -not -name '*.pyc') docs/javascript.md
	rm -rf $(PACKAGE)
	for entry in whole play; do \
	  npx tsc --project bindings/js --outDir $(PACKAGE)/$$entry && \
	  cp build/js/$$entry.wasm $(PACKAGE)/$$entry/wordgames.wasm || exit; \
	done
	cp -R bindings/js/package.json bindings/js/README.md LICENSE-* THIRD-PARTY.md licenses $(PACKAGE)
	cp docs/javascript.md $(PACKAGE)/MANUAL.md
	cd $(PACKAGE) && npm pkg set version=$(VERSION) && npm pack --silent --pack-destination ..

# The maker has a copy of the package without the fonts, which it fetches when they are needed.
web: js
	rm -rf build/js/faceless
	cp -R $(PACKAGE)/whole build/js/faceless
	cp build/js/faceless.wasm build/js/faceless/wordgames.wasm
	npx vite build web
	cat THIRD-PARTY.md LICENSE-* licenses/* > build/web/THIRD-PARTY.txt

test-web: web debug $(VENV)/.made
	$(call WITH_PACKAGE,$(DEBUG)) $(VENV_BIN)/python -m pytest --numprocesses=auto tests/web

# The library without its optional features. They have no say in how words are laid out, so the
# longest tests of that are not run again.
test-small:
	$(CARGO) test --locked --no-default-features -- --skip ten_thousand --skip a_tight_book

WINDOWS_TARGET := x86_64-pc-windows-gnu
WINDOWS_CARGO = packaging/windows-rust.sh cargo
WINDOWS_OPTIONS = --locked --target $(WINDOWS_TARGET) --target-dir "$(TARGET)/windows"

# For this target clippy asks for `const` in each thread-local, though it is there.
check-windows:
	$(WINDOWS_CARGO) clippy $(WINDOWS_OPTIONS) -- -D warnings -A clippy::missing_const_for_thread_local

# It needs Wine, MinGW's C compiler and micromamba.
test-windows: dist-windows debug $(VENV)/.made
	$(WINDOWS_CARGO) test $(WINDOWS_OPTIONS) --test rust --no-run
	$(call WITH_PACKAGE,$(DEBUG)) WORDGAMES_WINDOWS_TESTS='$(WINDOWS_CARGO) test $(WINDOWS_OPTIONS) --test rust' \
	  $(VENV_BIN)/python -m pytest tests/windows

# Installs and packages the project in every way that users do.
test-install: $(VENV)/.made dist-web dist-linux
	$(VENV_BIN)/python -m pytest tests/install

lint: $(VENV)/.made $(NODE_TOOLS) fuzz/Cargo.toml
	$(CARGO) fmt --check
	rustfmt --check --edition 2024 fuzz/fuzz_targets/*.rs benches/peers/examples/*.rs
	$(CARGO) clippy --locked --all-targets -- -D warnings
	$(CARGO) clippy --locked --all-targets --no-default-features -- -D warnings
	$(CARGO) clippy --manifest-path fuzz/Cargo.toml --target-dir "$(TARGET)" -- -D warnings
	$(CARGO) clippy --locked --examples --manifest-path benches/peers/Cargo.toml --target-dir "$(TARGET)" -- -D warnings
	RUSTDOCFLAGS="-D warnings" $(CARGO) doc --locked --no-deps
	$(VENV_BIN)/ruff check
	$(VENV_BIN)/ruff format --check
	$(VENV_BIN)/mypy
	npx prettier --check --log-level warn '**/*.{js,cjs,ts,css}' 'web/*.html'
	npx eslint --max-warnings 0
	for project in . bindings/js web src/html/scripts; do npx tsc --noEmit --project $$project || exit; done

header:
	cp "$$($(CARGO) build --locked --lib --bins --test rust --message-format=json-render-diagnostics \
	  | sed -n '/wordgames/s/.*"out_dir":"\([^"]*wordgames-[^"/]*\/out\)".*/\1/p')/wordgames.h" include/wordgames.h
	$(PYTHON) bindings/python/write_abi.py include/wordgames.h bindings/python/wordgames
	PYTHONPATH=bindings/python $(PYTHON) bindings/js/write_declarations.py include/wordgames.h bindings/js/src/abi.ts
	$(PYTHON) bindings/write_options.py "$(DEBUG)/wordgames$(EXE)" .

# ONLY="speed book" runs some of the benchmarks.
bench: all js
	$(PYTHON) -m venv build/bench
	build/bench/bin/python -m pip install --quiet --disable-pip-version-check -r benches/peers/requirements.txt
	npm install --silent --no-package-lock --prefix build/bench @blex41/word-search@1.2.0 crossword-layout-generator@0.1.1
	$(CARGO) build --locked --release --examples --manifest-path benches/peers/Cargo.toml --target-dir build/bench/target
	$(CC) -std=c11 $(C_WARNINGS) -O2 -Iinclude benches/timer.c "$(DIST)/libwordgames.a" $(SYSTEM_LIBS) -o build/bench/timer
	$(call WITH_PACKAGE,$(DIST)) WORDGAMES="$(DIST)/wordgames" build/bench/bin/python benches/run.py $(ONLY)

# libFuzzer's coverage flags go to the target alone, and not to build scripts, if one is named. The
# fixtures are each fuzzer's first inputs.
FUZZ_SECONDS ?= 180
FUZZ_HOST = $(shell rustc --print host-tuple)
FUZZ_FLAGS := -C debug-assertions -C passes=sancov-module \
  $(addprefix -Cllvm-args=-sanitizer-coverage-,level=3 inline-8bit-counters pc-table trace-compares)
FUZZERS := $(addprefix fuzz-,$(or $(ONLY),word_list grid shape picture saved kinds options guess))

.PHONY: fuzzers $(FUZZERS)
fuzz: $(FUZZERS)

fuzzers: fuzz/Cargo.toml
	RUSTFLAGS="$(FUZZ_FLAGS)" $(CARGO) build --release --manifest-path $< --target $(FUZZ_HOST) --target-dir fuzz/target

$(FUZZERS): fuzz-%: fuzzers
	mkdir -p fuzz/corpus/$* fuzz/artifacts
	fuzz/target/$(FUZZ_HOST)/release/$* fuzz/corpus/$* tests/fixtures -artifact_prefix=fuzz/artifacts/$*- \
	  -max_total_time=$(FUZZ_SECONDS) -max_len=8192 -timeout=10 -verbosity=0 -print_funcs=0 -print_final_stats=1

fuzz/Cargo.toml: fuzz/Cargo.toml.in Cargo.lock
	cp Cargo.lock fuzz/Cargo.lock
	cp $< $@

build/release/.made: packaging/requirements.txt
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check -r $<
	touch $@

# On Linux. For Windows it needs MinGW's C compiler, and PROCESSOR=aarch64 needs Rust's target for that.
PROCESSOR ?= $(shell uname -m)
LINUX_TARGET = $(PROCESSOR)-unknown-linux-gnu
WITH_RELEASE_TOOLS = PATH="$(abspath build/release/bin):$$PATH"
BUILD_PACKAGE := python -m build --no-isolation --outdir dist

dist: dist-web dist-linux dist-windows

dist-web: web
	mkdir -p dist
	cp $(TARBALL) dist/wordgames-npm-$(VERSION).tgz
	cd build/web && $(PYTHON) -m zipfile --create ../../dist/wordgames-site-$(VERSION).zip *

dist-linux: build/release/.made
	$(WITH_RELEASE_TOOLS) WORDGAMES_TARGET=$(LINUX_TARGET) WORDGAMES_SONAME=$(SONAME) $(BUILD_PACKAGE) --sdist --wheel
	build/release/bin/auditwheel show dist/wordgames-$(VERSION)-*manylinux*_$(PROCESSOR).whl | tee build/release/audit.txt
	tr '\n' ' ' < build/release/audit.txt | grep -Eq 'platform +tag: +"manylinux_2_17_$(PROCESSOR)"'
	$(MAKE) --no-print-directory archive SYSTEM=linux-$(PROCESSOR) DIST="$(TARGET)/$(LINUX_TARGET)/dist"

dist-windows: build/release/.made
	$(WITH_RELEASE_TOOLS) WORDGAMES_TARGET=$(WINDOWS_TARGET) CARGO_TARGET_DIR="$(TARGET)/windows" \
	  packaging/windows-rust.sh $(BUILD_PACKAGE) --wheel
	$(MAKE) --no-print-directory archive SYSTEM=windows-x86_64 OS=Windows_NT DIST="$(TARGET)/windows/$(WINDOWS_TARGET)/dist"

# What `make install` would place for SYSTEM, from the files that were built in DIST.
ARCHIVE = wordgames-$(VERSION)-$(SYSTEM)
archive:
	rm -rf build/archive/$(ARCHIVE)
	$(MAKE) --no-print-directory --silent place PREFIX=/$(ARCHIVE) DESTDIR=build/archive
	cp --parents $$(git ls-files docs examples) CHANGELOG.md build/archive/$(ARCHIVE)
	cp packaging/archive-readme.md build/archive/$(ARCHIVE)/README.md
	$(if $(EXE),cd build/archive && $(PYTHON) -m zipfile --create ../../dist/$(ARCHIVE).zip $(ARCHIVE),\
	  tar --create --gzip --owner=0 --group=0 --file dist/$(ARCHIVE).tar.gz --directory build/archive $(ARCHIVE))

# The last part makes pkg-config's folders follow its prefix, so that an archive can be moved.
FILL = sed -e 's|@VERSION@|$(VERSION)|g' -e 's|@PREFIX@|$(PREFIX)|g' \
  -e 's|@LIBDIR@|$(LIBDIR)|g' -e 's|@INCLUDEDIR@|$(INCLUDEDIR)|g' -e 's|@SHARED@|$(REALDIR)/$(REAL)|g' \
  -e 's|@SYSTEM_LIBS@|$(SYSTEM_LIBS)|g' -e 's|dir=$(PREFIX)/|dir=$${prefix}/|'
CMAKEDIR = $(LIBDIR)/cmake/wordgames
DOCDIR = $(DATADIR)/doc/wordgames
BASH_COMPLETION = $(DATADIR)/bash-completion/completions/wordgames
ZSH_COMPLETION = $(DATADIR)/zsh/site-functions/_wordgames
FISH_COMPLETION = $(DATADIR)/fish/vendor_completions.d/wordgames.fish

# $(call PUT,mode,source,destination), and $(call WRITE,command,destination) for what a command prints.
PUT = install -d "$$(dirname "$(DESTDIR)$(3)")" && install -m $(1) "$(2)" "$(DESTDIR)$(3)"
WRITE = install -d "$$(dirname "$(DESTDIR)$(2)")" && $(1) > "$(DESTDIR)$(2)" && chmod 644 "$(DESTDIR)$(2)"

install: all
	$(MAKE) --no-print-directory place
	$(call WRITE,"$(DIST)/wordgames$(EXE)" completions bash,$(BASH_COMPLETION))
	$(call WRITE,"$(DIST)/wordgames$(EXE)" completions zsh,$(ZSH_COMPLETION))
	$(call WRITE,"$(DIST)/wordgames$(EXE)" completions fish,$(FISH_COMPLETION))

# All of an installation that needs no run of the command, which may be for another system.
place:
	$(call PUT,755,$(DIST)/wordgames$(EXE),$(BINDIR)/wordgames$(EXE))
	$(call PUT,755,$(DIST)/$(SHARED),$(REALDIR)/$(REAL))
	$(call PUT,644,$(DIST)/libwordgames.a,$(LIBDIR)/libwordgames.a)
	$(if $(IMPORT),$(call PUT,644,$(DIST)/$(IMPORT),$(LIBDIR)/$(IMPORT)))
	for link in $(LINKS); do ln -sf $(REAL) "$(DESTDIR)$(LIBDIR)/$$link" || exit; done
	$(call PUT,644,include/wordgames.h,$(INCLUDEDIR)/wordgames.h)
	$(call WRITE,$(FILL) packaging/wordgames.pc.in,$(LIBDIR)/pkgconfig/wordgames.pc)
	$(call WRITE,$(FILL) packaging/wordgames-config.cmake.in,$(CMAKEDIR)/wordgames-config.cmake)
	$(call WRITE,$(FILL) packaging/wordgames-config-version.cmake.in,$(CMAKEDIR)/wordgames-config-version.cmake)
	install -d "$(DESTDIR)$(DOCDIR)/licenses"
	install -m 644 LICENSE-* THIRD-PARTY.md "$(DESTDIR)$(DOCDIR)"
	install -m 644 licenses/* "$(DESTDIR)$(DOCDIR)/licenses"

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/wordgames$(EXE)" "$(DESTDIR)$(REALDIR)/$(REAL)" "$(DESTDIR)$(INCLUDEDIR)/wordgames.h"
	rm -f $(foreach name,libwordgames.a $(IMPORT) $(LINKS) pkgconfig/wordgames.pc,"$(DESTDIR)$(LIBDIR)/$(name)")
	rm -f "$(DESTDIR)$(BASH_COMPLETION)" "$(DESTDIR)$(ZSH_COMPLETION)" "$(DESTDIR)$(FISH_COMPLETION)"
	rm -rf "$(DESTDIR)$(CMAKEDIR)" "$(DESTDIR)$(DOCDIR)"

clean:
	$(CARGO) clean
	rm -rf build dist node_modules
