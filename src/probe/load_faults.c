/* Why a driver or the loader cannot be loaded: the file itself, or a dependency at any depth. */

#include "probe/drivers.h"
#include "probe/loaders.h"
#include "probe/packages.h"
#include "probe/probes.h"

enum {
    MOST_DEPENDENCIES = 512
};

struct walk {
    struct machine *machine;
    const char *driver;
    const char *near; /* directories in which a lost library may lie */
    struct strings names;
    LIST(struct library) libraries; /* one for each name */
};

static json_t *add_fault(struct walk *walk, const char *name, struct library library,
                         const char *needed_by)
{
    struct machine *machine = walk->machine;
    const char *elsewhere = driver_find_elsewhere(machine, name, walk->near);
    if (text_equal(elsewhere, library_path(library)))
        elsewhere = "";
    const char *damaged = sysroot_resolve(machine->root, library_path(library));
    const char *link = sysroot_link(machine->root, library_path(library));
    const char *package = damaged ? packages_owner(machine, damaged)
                                  : packages_owner(machine, path_base(link ? link : name));
    json_t *fault = facts_add(machine->facts, "load_faults");
    record_set_text(fault, "name", name);
    record_set_text(fault, "driver", walk->driver);
    record_set_text(fault, "needed_by", needed_by);
    record_set_text(fault, "state", library.state);
    record_set_text(fault, "path", library_path(library));
    record_set_text(fault, "via", library.via);
    record_set_text(fault, "elsewhere", elsewhere);
    record_set_flag(fault, "uncached",
                    *elsewhere && !library.file && text_equal(name, path_base(name)) &&
                        strings_have(machine->linker.configured, path_directory(elsewhere)));
    record_set_text(fault, "package", package);
    return fault;
}

static struct library reach(struct walk *walk, const char *name, const struct elf_file *parent)
{
    EACH_TEXT (seen, walk->names)
        if (text_equal(seen, name))
            return walk->libraries.items[seen_index];
    const struct library library = linker_find(&walk->machine->linker, name, parent);
    LIST_ADD(walk->names, name);
    LIST_ADD(walk->libraries, library);
    if (!library_is_sound(library))
        add_fault(walk, name, library, parent ? parent->path : "");
    return library;
}

static void check_versions(struct walk *walk, const struct elf_file *file, struct strings *reported)
{
    for (size_t i = 0; i < file->version_needs.count; i++) {
        const struct version_need need = file->version_needs.items[i];
        struct library provider = reach(walk, need.library, file);
        /* A library without any versions only draws a warning. */
        if (!library_is_sound(provider) || provider.file->versions.count == 0 ||
            strings_have(provider.file->versions, need.version) ||
            strings_have(*reported, need.library))
            continue;
        LIST_ADD(*reported, need.library);
        provider.state = "old-version";
        record_set_text(add_fault(walk, need.library, provider, file->path), "version",
                        need.version);
    }
}

static void walk_from(struct machine *machine, const char *driver, const char *near)
{
    struct walk walk = {machine, driver, near};
    struct strings reported = {0};
    if (!text_filled(driver) ||
        records_find(record_get(machine->facts, "load_faults"), "driver", driver))
        return;
    const char *own_directory = path_directory(library_path(reach(&walk, driver, NULL)));
    if (*own_directory == '/')
        walk.near = text_format("%s\n%s/../lib", own_directory, own_directory);
    for (size_t i = 0; i < walk.libraries.count && i < MOST_DEPENDENCIES; i++) {
        if (!library_is_sound(walk.libraries.items[i]))
            continue;
        const struct elf_file *file = walk.libraries.items[i].file;
        EACH_TEXT (name, file->needed)
            reach(&walk, name, file);
        check_versions(&walk, file, &reported);
    }
}

void probe_load_faults(struct machine *machine)
{
    facts_set_complete(machine->facts, "load_faults", true);
    if (!loader_in_use(machine) ||
        record_is(machine_group(machine, "listing"), "outcome", "unloadable"))
        walk_from(machine, machine->loader_name, NULL);
    /* A driver that did load has no such fault, whatever a second search would say. */
    EACH_RECORD (icd, record_get(machine->facts, "icds"))
        if (record_flag(icd, "read") && !record_is(icd, "outcome", "ok"))
            walk_from(machine, record_text(icd, "library"),
                      path_directory(record_text(icd, "path")));
    EACH_RECORD (stray, record_get(machine->facts, "unregistered"))
        walk_from(machine, record_text(stray, "library"), NULL);
}
