#pragma once
/* The worker: the only process in which driver code, libpci and libkmod ever run. */

#include "worker/protocol.h"

#define WORKER_FLAG "--worker"

/* `request` is JSON whose "task" names one of the functions below. */
_Noreturn void worker_main(const char *request);

/* Each returns true, or false after protocol_give_up(). */
bool task_loader(const json_t *request);
bool task_driver(const json_t *request);
bool task_pci(const json_t *request);
bool task_kmod(const json_t *request);

/* Stores the address of a function in the pointer at `function`. False if it is absent. */
bool worker_bind(void *library, const char *name, void *function);
