#pragma once

#include "probe/machine.h"

/* Fills in the facts that .icd files and unregistered drivers share. */
void driver_describe(struct machine *machine, json_t *driver, const char *library);

/* The real paths of a driver and of all the libraries that it is linked with. */
struct strings driver_libraries(struct machine *machine, const char *library);

/* A sound library of this name in the usual out-of-the-way places, or "". */
const char *driver_find_elsewhere(struct machine *machine, const char *name, const char *near);
