#pragma once
/* `cldoctor run`: one program's view of OpenCL. */

#include "probe/machine.h"

/*
 * Runs the command with its input and output untouched, then gives the machine that program's
 * environment, loader and libraries, so that the probes see what it saw.
 */
bool follow_command(struct machine *machine, struct strings command);
