# `make portability` builds the program in every supported way, with warnings as errors.
.PHONY: portability

portability: | $(AFTER_DEPS)
	MAKE='$(MAKE)' tests/portability/run $(BUILD)/portability
