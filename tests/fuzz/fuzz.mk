# `make fuzz` runs each target for FUZZ_SECONDS, and `make -j2 fuzz` two at a time.
# FUZZ_SEEDS names more directories of pastes.
FUZZ_SECONDS ?= 600
FUZZ_CC ?= clang
FUZZ_TARGETS := paste rules snapshot protocol

.PHONY: fuzz fuzz-build $(FUZZ_TARGETS:%=fuzz-%)

fuzz: $(FUZZ_TARGETS:%=fuzz-%)

$(FUZZ_TARGETS:%=fuzz-%): fuzz-%: fuzz-build $(PROGRAM)
	tests/fuzz/run $(PROGRAM) $(BUILD)/fuzz $* $(FUZZ_SECONDS) $(FUZZ_SEEDS)

fuzz-build: | $(AFTER_DEPS)
	$(MAKE) BUILD=$(BUILD)/fuzz CC=$(FUZZ_CC) CFLAGS='-O1 -g' CPPFLAGS=-DSANITIZED HARDENING=-fPIE \
		SANITIZE='-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all' \
		$(FUZZ_TARGETS:%=$(BUILD)/fuzz/%-fuzzer)

$(FUZZ_TARGETS:%=$(BUILD)/%-fuzzer): $(BUILD)/%-fuzzer: $(BUILD)/tests/fuzz/%.o \
		$(BUILD)/tests/fuzz/harness.o $(BUILD)/tests/fuzz/sample.o $(OBJECTS)
	$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBS) $(LDLIBS)
