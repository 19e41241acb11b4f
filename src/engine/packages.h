#pragma once
/* Package names by distribution, and the actions that use the package manager. */

#include "engine/script.h"

/* One row of package_names for each role. An unknown release counts as the newest. */
json_t *packages_offered(const struct rules *rules, const json_t *distribution,
                         const char *release);

bool packages_install_role(struct script *script, const char *const *arguments);
bool packages_install(struct script *script, const char *const *arguments);
bool packages_reinstall(struct script *script, const char *const *arguments);
bool packages_restore_configuration(struct script *script, const char *const *arguments);
bool packages_upgrade(struct script *script, const char *const *arguments);
bool packages_remove(struct script *script, const char *const *arguments);
bool packages_find(struct script *script, const char *const *arguments);
