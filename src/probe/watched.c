/* The files and directories that rules ask about by name. */

#include "probe/probes.h"

static const char *state_of(const char *root, const char *path)
{
    struct stat status;
    if (!sysroot_stat(root, path, &status))
        return "dangling";
    if (S_ISDIR(status.st_mode))
        return "directory";
    return S_ISREG(status.st_mode) && status.st_size == 0 ? "empty" : "ok";
}

void probe_watched(struct machine *machine)
{
    const char *root = machine->root;
    const struct strings files = machine_places(machine, "watched-files");
    facts_set_complete(machine->facts, "files", true);
    EACH_TEXT (path, files) {
        json_t *file = facts_item(machine->facts, "files", path);
        record_set_text(file, "state", state_of(root, path));
        record_set_text(file, "target", text_or(sysroot_link(root, path), ""));
    }
    const struct strings directories = machine_places(machine, "watched-directories");
    facts_set_complete(machine->facts, "directories", true);
    EACH_TEXT (path, directories) {
        struct strings names = {0};
        if (sysroot_list(root, path, &names))
            record_set_strings(facts_item(machine->facts, "directories", path), "entries", names);
    }
}
