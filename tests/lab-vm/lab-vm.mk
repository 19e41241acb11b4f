# `make lab-vm` checks the hardware probes against a real kernel in QEMU.
.PHONY: lab-vm

lab-vm: $(PROGRAM)
	tests/lab-vm/run $(PROGRAM) $(BUILD)/lab-vm
