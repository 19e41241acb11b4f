#pragma once

#include "util/text.h"

/* Bytes to text: UTF-16, byte-order marks and non-breaking spaces. Refuses what is no text. */
const char *paste_decode(struct buffer bytes);
