# make site     check the guide's examples, then write it to public/
# make quick    run the Swift tests that need no compiler or browser, or with ONLY=PATTERN those that match
# make test     run all the Swift tests and the browser tests, and check the manual
# make lint     run the linters
# make install  install docgen, its completions and its man page under PREFIX
# make dist     make an archive, and on Debian a package, in dist/
# The other targets run one script each: test-install, bench, fuzz and sanitize.

PREFIX ?= /usr/local
CONFIGURATION ?= release
# More arguments for `swift build` and `swift test`, and for `docgen build`.
SWIFT_FLAGS ?=
DOCGEN_FLAGS ?=
# These tests run real examples or a compiler, which takes minutes.
SLOW_TESTS = ^(Verification|EndToEnd)Tests\.|\.AgreementTests

# Each of SwiftPM's build systems has its own folder for what it builds.
products = $$(swift build -c $(1) $(SWIFT_FLAGS) --show-bin-path)
DOCGEN = "$(call products,$(CONFIGURATION))/docgen"

.NOTPARALLEL:
.PHONY: site docgen quick test lint install uninstall dist test-install bench fuzz sanitize clean

# The guide is built without any language or server that cannot be installed, and the output says so.
site:
	@scripts/install-packages.sh build examples
	@scripts/install-packages.sh sandbox || true
	@scripts/install-packages.sh languages || true
	@scripts/install-python.sh content/_support/requirements.txt
	@scripts/install-node.sh
	@scripts/install-servers.sh || true
	@$(MAKE) --no-print-directory docgen
	scripts/with-kotlin.sh $(DOCGEN) build $(DOCGEN_FLAGS)
	@scripts/install-packages.sh --list languages

docgen:
	@scripts/install-packages.sh build
	scripts/build.sh -c $(CONFIGURATION) $(SWIFT_FLAGS)

quick:
	@scripts/install-packages.sh build
	swift build --build-tests $(SWIFT_FLAGS)
	scripts/run-built-tests.sh $(SWIFT_FLAGS) $(if $(value ONLY),--filter '$(value ONLY)',--skip '$(SLOW_TESTS)')

# The manual's terminal sessions run the docgen that is on the PATH.
test:
	@scripts/install-packages.sh build examples languages sandbox browser
	@scripts/install-python.sh content/_support/requirements.txt Tests/*/requirements.txt
	@scripts/install-node.sh
	@scripts/install-servers.sh || true
	scripts/with-kotlin.sh swift test $(SWIFT_FLAGS)
	DOCGEN="$(call products,debug)/docgen" .venv/bin/python -m pytest -q Tests/PracticeServer Tests/Recorder Tests/Browser
	PATH="$(call products,debug):$$PATH" docgen check --strict docs README.md

lint:
	@scripts/install-packages.sh lint
	@scripts/install-python.sh content/_support/requirements.txt Tests/*/requirements.txt scripts/lint-requirements.txt
	scripts/lint.sh

# Landlock can stand in for bubblewrap. A missing sandbox is only reported, because an image that is being built may
# have one when it runs.
install: docgen
	@scripts/install-packages.sh sandbox || true
	@scripts/install.sh $(DOCGEN) "$(DESTDIR)$(PREFIX)"
	@echo "Installed $(DESTDIR)$(PREFIX)/bin/docgen"
	@scripts/prepare-sandbox.sh "$(DESTDIR)$(PREFIX)/bin/docgen" || true

uninstall:
	scripts/install.sh --remove "$(DESTDIR)$(PREFIX)"

dist: docgen
	@scripts/install-packages.sh dist
	@scripts/dist.sh $(DOCGEN)

test-install:
	@scripts/install-packages.sh build download loopback
	scripts/test-install.sh

bench: docgen
	DOCGEN=$(DOCGEN) scripts/with-kotlin.sh python3 bench/run.py

fuzz sanitize:
	@scripts/install-packages.sh build examples languages sandbox
	scripts/$@.sh

clean:
	rm -rf .build .docgen .venv dist docs/.docgen docs/public
