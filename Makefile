PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
BUILD ?= build
PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2 -g

# STATIC=0 links the four libraries dynamically; LIBPCI=0 and LIBKMOD=0 build without those.
STATIC ?= 1
LIBPCI ?= $(shell $(PKG_CONFIG) --exists libpci 2>/dev/null && echo 1)
LIBKMOD ?= $(shell $(PKG_CONFIG) --exists libkmod 2>/dev/null && echo 1)
LIBRARIES := libelf yaml-0.1 jansson libpcre2-8

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wundef -Wvla -Wno-missing-field-initializers \
	-Wno-overlength-strings
HARDENING ?= -fstack-protector-strong -fPIE \
	$(if $(findstring _FORTIFY_SOURCE,$(CPPFLAGS) $(CFLAGS)),,$(if $(filter-out -O0,$(filter -O%,$(CFLAGS))),-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2))
HARDENING_LINK ?= -pie -Wl,-z,relro,-z,now,-z,noexecstack

# These are expanded on first use, so that `make deps run` sees what `deps` installed.
once = $(eval $1 := $2)$($1)
SOURCE_FLAGS = $(call once,SOURCE_FLAGS,-std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -Isrc \
	$(if $(filter 1,$(LIBPCI)),-DHAVE_LIBPCI) $(if $(filter 1,$(LIBKMOD)),-DHAVE_LIBKMOD) \
	$(shell $(PKG_CONFIG) --cflags $(LIBRARIES)))
LIBS = $(call once,LIBS,$(shell CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' scripts/link-flags $(STATIC) $(LIBRARIES)) -ldl)
COMPILE = $(CC) $(SOURCE_FLAGS) $(WARNINGS) $(HARDENING) $(CPPFLAGS) $(CFLAGS) $(SANITIZE)
LINK = $(CC) $(CFLAGS) $(SANITIZE) $(HARDENING_LINK) $(LDFLAGS)

WITNESS := src/program/witness.c
SOURCES := $(filter-out $(WITNESS),$(sort $(wildcard src/*/*.c)))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/rules.o $(BUILD)/witness-bytes.o
# In this order: an entry may use only what comes before it.
RULES := $(foreach part,tables definitions clues findings,$(sort $(wildcard rules/$(part)/*)))
PROGRAM := $(BUILD)/cldoctor

.PHONY: all deps run install uninstall deb docs clean
.DELETE_ON_ERROR:

all: $(PROGRAM)

$(PROGRAM): $(BUILD)/src/main.o $(OBJECTS)
	$(LINK) -o $@ $^ $(LIBS) $(LDLIBS)

# With `deps` among the goals, nothing is compiled before it has finished.
AFTER_DEPS := $(filter deps,$(MAKECMDGOALS))

$(BUILD)/%.o: %.c | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

$(BUILD)/pack: $(addprefix $(BUILD)/src/,pack.o engine/packed.o engine/node.o facts/schema.o \
		util/arena.o util/error.o util/file.o util/text.o)
	$(LINK) -o $@ $^ $(LIBS) $(LDLIBS)

# A file that cannot be packed (a .tsv, or any in a cross build) is parsed at run time instead.
$(BUILD)/rules/%: rules/% $(BUILD)/pack
	@mkdir -p $(@D)
	@$(BUILD)/pack $< >$@ 2>/dev/null || cp $< $@

$(BUILD)/rules.o: $(RULES:%=$(BUILD)/%) $(wildcard rules/*/) scripts/embed
	PREFIX_TO_DROP=$(BUILD)/ scripts/embed embedded_rules $(RULES:%=$(BUILD)/%) | $(COMPILE) -x c -c -o $@ -

$(BUILD)/witness.so: $(WITNESS) | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(CC) -std=c11 -D_GNU_SOURCE $(WARNINGS) -O2 -fPIC -shared -s -o $@ $<

$(BUILD)/witness-bytes.o: $(BUILD)/witness.so scripts/embed
	scripts/embed embedded_witness $< | $(COMPILE) -x c -c -o $@ -

# Drivers and a loader are installed only for the goals that test with them.
deps:
	scripts/install-deps build $(if $(filter test test-% lab lab-vm bench,$(MAKECMDGOALS)),test) \
		$(filter lint lab-vm deb fuzz bench portability,$(MAKECMDGOALS))

# Only status 2 is a failure of the program; the others are verdicts.
run: $(PROGRAM)
	@$(PROGRAM); status=$$?; [ $$status -le 1 ] || [ $$status -eq 3 ]

install: $(PROGRAM)
	install -D -m 755 $(PROGRAM) "$(DESTDIR)$(BINDIR)/cldoctor"
	install -D -m 644 docs/cldoctor.1 "$(DESTDIR)$(MANDIR)/man1/cldoctor.1"
	install -D -m 644 docs/cldoctor-rules.5 "$(DESTDIR)$(MANDIR)/man5/cldoctor-rules.5"
	install -D -m 644 packaging/cldoctor.bash "$(DESTDIR)$(DATADIR)/bash-completion/completions/cldoctor"

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/cldoctor" "$(DESTDIR)$(MANDIR)/man1/cldoctor.1" \
		"$(DESTDIR)$(MANDIR)/man5/cldoctor-rules.5" \
		"$(DESTDIR)$(DATADIR)/bash-completion/completions/cldoctor"

deb: $(PROGRAM)
	MAKE='$(MAKE)' packaging/build-deb $(BUILD)

docs: $(PROGRAM)
	$(PROGRAM) rules --format markdown -o docs/findings.md
	$(PROGRAM) rules --facts -o docs/facts.md

clean:
	rm -rf $(BUILD)

-include $(wildcard tests/*.mk tests/*/*.mk)
-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d)
