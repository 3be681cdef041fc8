PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
FUZZTIME ?= 1m
SEED ?= 1

.PHONY: build test test-external test-clients lint docs fuzz mutants real-cassettes bench dist

build:
	go build -o bin/probetape ./cmd/probetape

# TESTFLAGS=-race needs a C compiler.
test:
	go test -timeout 30m $(TESTFLAGS) ./...

# These need Node, Chromium, actionlint, real servers and the official schemas: see .ci/run.
test-external:
	go test -timeout 30m -tags external -run External ./...

# Runs real clients against the fixtures, and compares with internal/clients: see docs/clients.md. It needs Linux,
# micromamba, ip and the right to make a network namespace. It takes CLIENTS, FIXTURES and UPDATE.
test-clients:
	go test -count 1 -timeout 0 -tags clients -v -parallel 3 -run '^TestRealClients$$' ./internal/testing/faults
	go test -count 1 -timeout 0 -tags clients -parallel 8 -run '^TestClient(DataIsWhole|Verdicts)$$' ./internal/testing/faults

lint:
	go vet -tags external,bench,clients ./...
	GOOS=windows go vet ./...
	GOOS=darwin go vet ./...
	golangci-lint run --build-tags external,bench,clients ./...

# Rewrites the generated pages, snapshots and expected findings. Read the diff.
docs:
	UPDATE=1 go test ./internal/testing/project

fuzz:
	grep -r --include='*_test.go' -o '^func Fuzz[A-Za-z]*' . | sed 's/:func / /' | while read file name; do \
		go test -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) "$$(dirname $$file)" || exit 1; \
	done

# Counts the small wrong edits of rule code that the tests notice.
mutants:
	go run ./internal/testing/mutants -seed $(SEED)

real-cassettes: build
	testdata/real/capture
	UPDATE=1 go test -run TestRealServers ./internal/testing/project

bench: build
	internal/testing/bench/run

dist:
	rm -rf dist
	for platform in $(PLATFORMS); do \
		os=$${platform%/*} arch=$${platform#*/}; name=probetape-$$os-$$arch; \
		CGO_ENABLED=0 GOOS=$$os GOARCH=$$arch go build -trimpath -ldflags=-s -o dist/$$name/ ./cmd/probetape && \
		cp -r LICENSE README.md docs dist/$$name/ && tar -C dist -czf dist/$$name.tar.gz $$name && rm -r dist/$$name || exit 1; \
	done
