# A thin front to CMake. Every target installs the packages that it lacks.
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory
CONFIGURE = cmake -B $(1) --log-level=WARNING
BUILD = cmake --build $(1) --parallel $(JOBS)
CTEST = ctest --test-dir $(1) --parallel $(JOBS) --output-on-failure
TESTED = -DNONET_TESTS=ON -DNONET_STRICT=ON
DEBUGGED = $(TESTED) -DCMAKE_BUILD_TYPE=Debug
SAMPLE = 3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4

.PHONY: all run app install uninstall deb wheel npm windows test test-release test-sanitized \
	test-threads test-app test-browsers test-docs test-long test-packages test-fresh fuzz coverage lint format \
	docs bench clean

# The targets share build folders, and each is parallel within itself.
.NOTPARALLEL:

all:
	@scripts/install-packages build
	@$(call CONFIGURE,build)
	@$(call BUILD,build)

run: all
	build/nonet explain $(SAMPLE)

# These are files, so that `sudo make install` need not run npm as root.
app: build/nonet.html

node_modules/.package-lock.json: package-lock.json
	@scripts/install-packages app
	npm ci --no-audit --no-fund

bindings/js/dist/browser.js: node_modules/.package-lock.json package.json CMakeLists.txt \
		$(shell find include src cmake bindings/js -name dist -prune -o -type f -print)
	@scripts/install-packages app
	JOBS=$(JOBS) npm run --silent build

build/nonet.html: bindings/js/dist/browser.js $(shell find web po -type f)
	@scripts/install-packages page
	npm run --silent app
	cp build/app/index.html $@

# ---- Installing and packaging ----

install: all app
	DESTDIR='$(DESTDIR)' cmake --install build --prefix '$(PREFIX)'
	@[ -n '$(DESTDIR)' ] || [ ! -w /etc/ld.so.cache ] || ldconfig

uninstall:
	sed 's|^|$(DESTDIR)|' build/install_manifest.txt | tr '\n' '\0' | xargs -0 rm -f

# It links Debian's shared parsers, and so gets their security updates.
deb: app
	@scripts/install-packages build deb
	@$(call CONFIGURE,build/deb) -DCMAKE_INSTALL_PREFIX=/usr -DNONET_STATIC_PARSERS=OFF \
		-DNONET_APP='$(CURDIR)/build/nonet.html'
	@$(call BUILD,build/deb)
	cd build/deb && cpack
	@mkdir -p build/packages && mv build/deb/*.deb build/packages

wheel:
	@scripts/install-packages wheel
	/usr/bin/python3 -m build --no-isolation --outdir build/packages

npm: app
	@mkdir -p build/packages
	npm pack --pack-destination build/packages

windows:
	@scripts/install-packages windows
	@$(call CONFIGURE,build/windows) --toolchain cmake/mingw64.cmake -DNONET_STRICT=ON
	@$(call BUILD,build/windows)

# ---- Tests: see docs/testing.md ----

test: test-release test-app test-docs lint

test-release:
	@scripts/install-packages build test
	@$(call CONFIGURE,build) $(TESTED)
	@$(call BUILD,build)
	$(call CTEST,build)

test-sanitized:
	@scripts/install-packages build test
	@$(call CONFIGURE,build/sanitized) $(DEBUGGED) -DNONET_SANITIZE=ON
	@$(call BUILD,build/sanitized)
	$(call CTEST,build/sanitized)

test-threads:
	@scripts/install-packages build test
	@$(call CONFIGURE,build/threads) $(TESTED) -DNONET_SANITIZE_THREADS=ON \
		-DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS='-Og -g1 -DNDEBUG'
	@$(call BUILD,build/threads) --target test_threads
	$(call CTEST,build/threads) --tests-regex '^test_threads$$'

test-app: all app
	@scripts/install-packages browser
	npm run --silent lint
	npm test --silent

test-browsers: app
	@scripts/install-packages other-browsers
	node --test tests/browsers/*.test.js

test-docs: test-release app
	python3 -B -m unittest discover --start-directory tests/docs

test-packages: all app deb windows
	@scripts/install-packages test wheel browser packages
	python3 -B -m unittest discover --verbose --start-directory tests/packages

test-fresh:
	@scripts/install-packages fresh
	python3 -B tests/packages/fresh_root.py

fuzz:
	@scripts/install-packages build test fuzz
	@$(call CONFIGURE,build/fuzz) $(DEBUGGED) -DNONET_SANITIZE=ON -DNONET_FUZZ=ON \
		-DCMAKE_C_COMPILER=clang
	@$(call BUILD,build/fuzz) --target fuzz

coverage:
	@scripts/install-packages build test coverage
	@$(call CONFIGURE,build/coverage) $(DEBUGGED) -DNONET_COVERAGE=ON
	@$(call BUILD,build/coverage)
	@find build/coverage -name '*.gcda' -delete
	$(call CTEST,build/coverage)
	gcovr --filter src/ --print-summary --html-details build/coverage/index.html \
		build/coverage/CMakeFiles/nonet_objects.dir

test-long: test-release test-sanitized test-threads
	@$(call BUILD,build) --target test_emulated_avx512 test_emulated_swarm
	build/test_emulated_avx512
	build/test_emulated_swarm
	NONET_POSITIONS=500 build/tests/test_finders
	NONET_DENSE_POSITIONS=60 build/tests/test_dense_positions
	NONET_POSITIONS=64 NONET_STEPS=10 NONET_MUTATIONS=120 build/tests/test_mutations
	NONET_SAMPLES=1000 build/tests/test_sample
	NONET_ALL_FAULTS=1 build/tests/test_faults
	NONET_EVERY_WAY=1 python3 -B tests/cli/test_endings.py

# ---- Upkeep ----

lint:
	@scripts/install-packages build test
	@$(call CONFIGURE,build) $(TESTED)
	scripts/lint

format:
	scripts/lint --fix
	[ ! -d node_modules ] || npm run --silent format

docs: all
	python3 scripts/technique_reference.py build/nonet > docs/techniques.md

bench: all
	python3 -B bench/bench.py $(BENCH)

clean:
	rm -rf build bindings/js/dist
