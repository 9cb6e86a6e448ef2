PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
LAUNCHER := $(if $(shell command -v ccache),-DCMAKE_C_COMPILER_LAUNCHER=ccache)
CONFIGURE := cmake -S . -G Ninja --log-level=WARNING $(LAUNCHER)
WEB_SOURCES := NOTICE CHANGELOG.md $(shell find web content -type f) $(wildcard scripts/build-web*.mjs scripts/deck.mjs scripts/web/*) \
	$(shell find server -name '*.h' -o -name '*.def')

# Where scripts/setup.sh puts programs that it doesn't install.
export PATH := $(CURDIR)/build/tools/bin:$(PATH)

.PHONY: dist dist-build test-dist pocket pocket-build install package bench simulate crash-test cluster chaos-test fuzz fuzz-build test-fuzz tour
.PHONY: all run check test test-long test-build test-unit test-node test-browser test-call test-old-firefox lint format clean

all: build/web/index.html
	@test -f build/build.ninja || $(CONFIGURE) -B build -DCMAKE_BUILD_TYPE=Release
	@cmake --build build -j $(JOBS)

run:
	@scripts/setup.sh build
	@$(MAKE) --no-print-directory all
	@exec build/sandglass --qr always $(ARGS)

PORT ?= 8080
cluster:
	@scripts/setup.sh cluster
	@$(MAKE) --no-print-directory all
	@exec node scripts/cluster/try-out.mjs $(PORT)

NODE_TESTS := $(wildcard tests/*.test.js tests/*/*.test.js)
# These wait for timeouts, need PostgreSQL or WebAssembly, or load the machine.
SLOW_NODE_TESTS := tests/browsers.test.js $(wildcard tests/pocket/*.test.js) $(patsubst %,tests/program/%.test.js,\
	timeouts servers chaos postgres storage crash budgets limits frames http https)

check:
	@scripts/setup.sh test
	@$(MAKE) --no-print-directory all test-build
	npx tsc
	cd build/test && ctest -j $(JOBS) --output-on-failure --label-exclude slow
	node --test --test-concurrency=4 --test-reporter=dot $(filter-out $(SLOW_NODE_TESTS),$(NODE_TESTS))

# The Node tests mostly wait, so the unit tests and the fuzzers run beside them, at a low priority.
test:
	@scripts/setup.sh test
	@$(MAKE) --no-print-directory -j 2 test-node test-unit test-fuzz
	@SHORT=1 $(MAKE) --no-print-directory --assume-old=pocket-build test-browser test-call tour

test-long:
	@scripts/setup.sh test
	@$(MAKE) --no-print-directory test-browser tour WHICH="--grep @long"

pocket:
	@scripts/setup.sh pocket
	@$(MAKE) --no-print-directory pocket-build

pocket-build: build/web/index.html build/wasm/build.ninja
	@cmake --build build/wasm -j $(JOBS)
	node scripts/build-pocket.mjs

build/wasm/sources: scripts/pocket/fetch-sources.sh
	scripts/pocket/fetch-sources.sh

build/wasm/build.ninja: build/wasm/sources | build/web/index.html
	cmake -S pocket -B build/wasm -G Ninja --log-level=WARNING $(LAUNCHER) \
		-DCMAKE_TOOLCHAIN_FILE=wasi.cmake -DCMAKE_BUILD_TYPE=MinSizeRel

dist:
	@scripts/setup.sh dist
	@$(MAKE) --no-print-directory dist-build

dist-build: pocket-build build/cross/sources
	node scripts/dist/assets.mjs
	JOBS=$(JOBS) scripts/dist/build.sh $(FILES)
	cp build/pocket/sandglass.html build/dist
	cd build/dist && sha256sum [Ss]andglass* >SHA256SUMS

build/cross/sources:
	scripts/dist/fetch-sources.sh

test-dist: dist
	@scripts/setup.sh test-dist
	@$(MAKE) --no-print-directory all
	scripts/loopback-only.sh scripts/dist/test.sh $(SYSTEMS)

build/test/build.ninja: | build/web/index.html
	$(CONFIGURE) -B build/test -DSANDGLASS_TESTS=ON -DSANDGLASS_WERROR=ON

test-build: build/web/index.html build/test/build.ninja
	cmake --build build/test -j $(JOBS)

test-unit: test-build
	cd build/test && nice ctest -j $(JOBS) --output-on-failure

test-node: all test-build pocket-build
	@cmake --build build -j $(JOBS) --target simulate
	@cmake --build build/wasm -j $(JOBS) --target simulate
	node --test --test-concurrency=4 --test-reporter=spec $(NODE_TESTS)

test-browser: all pocket-build
	npx playwright test $(WHICH)

test-call: all
	scripts/loopback-only.sh npx playwright test --project=call $(WHICH)

test-old-firefox:
	@scripts/setup.sh test
	@$(MAKE) --no-print-directory all pocket-build
	@scripts/fetch-old-firefox.sh
	OLD_FIREFOX=$(CURDIR)/build/tools/firefox-102 npx playwright test

tour: all
	for code in $(or $(TOUR_LANGUAGE),$$(node tests/tour/support/languages.js)); do \
		TOUR_LANGUAGE=$$code scripts/loopback-only.sh npx playwright test --project='tour*' $(ARGS) || exit; \
	done

GAMES ?= 100000
SEED ?= 0
simulate: all
	@cmake --build build -j $(JOBS) --target simulate
	build/simulate $(GAMES) $(SEED) $(SERVERS)

crash-test: ROUNDS ?= 200
crash-test: all
	CRASH_ROUNDS=$(ROUNDS) SANDGLASS_PROGRAM=build/sandglass node tests/program/crash.test.js

chaos-test: ROUNDS ?= 100
chaos-test: all
	@scripts/setup.sh cluster
	CHAOS_ROUNDS=$(ROUNDS) SANDGLASS_PROGRAM=build/sandglass node tests/program/chaos.test.js

fuzz-build: build/web/index.html
	@test -f build/fuzz/build.ninja || \
		$(CONFIGURE) -B build/fuzz -DCMAKE_C_COMPILER=clang -DSANDGLASS_FUZZ=ON
	nice cmake --build build/fuzz -j $(JOBS) --target fuzzers

SECONDS ?= 600
fuzz: fuzz-build
	scripts/fuzz.sh -max_total_time=$(SECONDS)

test-fuzz: fuzz-build
	rm -rf build/fuzz/quick
	CORPUS=quick nice scripts/fuzz.sh -seed=1 -runs=500

lint: build/web/index.html build/test/build.ninja build/wasm/build.ninja
	scripts/lint.sh
	clang-format --dry-run --Werror pocket/*.c
	clang-tidy -p build/wasm --quiet pocket/*.c
	npx biome ci
	npx tsc
	npx tsc -p web/worker
	cd scripts/training && flake8 && mypy .

format: node_modules/.package-lock.json
	git ls-files -co --exclude-standard '*.c' '*.h' | xargs clang-format -i
	npx biome check --write

install: all
	install -D -m 755 build/sandglass "$(DESTDIR)$(PREFIX)/bin/sandglass"
	install -D -m 644 deploy/sandglass.1 "$(DESTDIR)$(PREFIX)/share/man/man1/sandglass.1"
	install -D -m 644 -t "$(DESTDIR)$(PREFIX)/share/doc/sandglass" LICENSE NOTICE CHANGELOG.md
	find docs -type f -exec install -D -m 644 {} "$(DESTDIR)$(PREFIX)/share/doc/sandglass/{}" \;
	install -D -m 644 -t "$(DESTDIR)$(PREFIX)/share/doc/sandglass/examples" \
		deploy/nginx.conf deploy/Caddyfile deploy/cluster/haproxy.cfg
	install -d "$(DESTDIR)$(PREFIX)/lib/systemd/system"
	sed 's|/usr/bin/|$(PREFIX)/bin/|' deploy/sandglass.service \
		>"$(DESTDIR)$(PREFIX)/lib/systemd/system/sandglass.service"

package:
	@scripts/setup.sh package
	@$(MAKE) --no-print-directory all
	scripts/package.sh

bench:
	@scripts/setup.sh test
	@$(MAKE) --no-print-directory all pocket-build
	@cmake --build build --target load
	node bench/server.mjs
	node bench/stores.mjs
	node bench/costs.mjs
	node bench/first-visit.mjs
	node bench/frames.mjs
	node bench/pen.mjs
	node bench/pocket.mjs

clean:
	rm -rf build test-results

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts

build/generated/content/rude.tsv: node_modules/.package-lock.json scripts/rude-words.mjs \
		$(wildcard content/languages/*/manners.tsv)
	node scripts/rude-words.mjs $@

build/generated/content/sketches.tsv: node_modules/.package-lock.json scripts/sketches.mjs \
		$(wildcard scripts/sketches/*)
	node scripts/sketches.mjs $@

build/generated/content/emoji/en.tsv: node_modules/.package-lock.json scripts/emoji-names.mjs scripts/annotations.mjs \
		$(wildcard content/languages/*/grammar.tsv)
	node scripts/emoji-names.mjs $(@D)

build/generated/models/lexicon.txt: node_modules/.package-lock.json scripts/lexicon.mjs \
		$(wildcard scripts/lexicon/* content/languages/*/clue*.tsv) | build/generated/models/drawings.bin
	node scripts/lexicon.mjs $@

build/generated/models/drawings.bin: models/drawings.bin
	mkdir -p $(@D) && cp $< $@

build/web/index.html: build/generated/models/lexicon.txt build/generated/models/drawings.bin
build/web/index.html: build/generated/content/rude.tsv build/generated/content/emoji/en.tsv \
		build/generated/content/sketches.tsv $(WEB_SOURCES)
	node scripts/build-web.mjs
	cp NOTICE build/web/notices.txt
