.PHONY: check-packages

check-packages:
	tests/packages/check-debian $(BUILD)/package-index
