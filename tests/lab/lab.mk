.PHONY: lab

$(BUILD)/lab/check: tests/lab/check.c | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(CC) -std=c11 $(WARNINGS) $(CFLAGS) -o $@ $< -lOpenCL

# ONLY is a pattern for the names of the breakages to stage.
lab: $(PROGRAM) $(BUILD)/lab/check
	tests/lab/run $(BUILD) '$(ONLY)'
