#include "paste/decode.h"

#include <stdint.h>
#include <string.h>

enum {
    SAMPLE_BYTES = 4096
};

static void add_utf8(struct buffer *text, uint32_t code)
{
    static const uint32_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    const size_t tail =
        (size_t)(code >= 0x80) + (size_t)(code >= 0x800) + (size_t)(code >= 0x10000);
    buffer_add_char(text, (char)(leads[tail] | code >> 6 * tail));
    for (size_t i = tail; i > 0; i--)
        buffer_add_char(text, (char)(0x80 | (code >> 6 * (i - 1) & 0x3f)));
}

/* Not iconv: older Android lacks it, and glibc's loads modules that a broken system may lack. */
static struct buffer from_utf16(struct buffer bytes, size_t high_byte)
{
    struct buffer text = {0};
    uint32_t lead = 0;
    for (size_t at = 0; at + 1 < bytes.length; at += 2) {
        const unsigned char *pair = (const unsigned char *)bytes.data + at;
        const uint32_t unit = (uint32_t)pair[high_byte] << 8 | pair[1 - high_byte];
        if (unit >> 10 == 0x37 && lead)
            add_utf8(&text, 0x10000 + ((lead & 0x3ff) << 10 | (unit & 0x3ff)));
        else if (unit >> 11 != 0x1b)
            add_utf8(&text, unit);
        lead = unit >> 10 == 0x36 ? unit : 0;
    }
    return text;
}

static struct buffer to_utf8(struct buffer bytes)
{
    size_t zeros[2] = {0};
    const size_t sample = bytes.length < SAMPLE_BYTES ? bytes.length : SAMPLE_BYTES;
    for (size_t i = 0; i < sample; i++)
        zeros[i % 2] += bytes.data[i] == '\0';
    if (text_starts(bytes.data, "\xff\xfe") || (zeros[1] > sample / 4 && zeros[0] < sample / 16))
        return from_utf16(bytes, 1);
    if (text_starts(bytes.data, "\xfe\xff") || (zeros[0] > sample / 4 && zeros[1] < sample / 16))
        return from_utf16(bytes, 0);
    return bytes;
}

const char *paste_decode(struct buffer bytes)
{
    static const char *const spellings[][2] = {
        {"\xef\xbb\xbf", ""},
        {"\xe2\x80\x8b", ""},
        {"\xc2\xa0", " "},
        {"\xe2\x80\xaf", " "},
    };
    const struct buffer decoded = to_utf8(bytes);
    size_t controls = 0;
    for (size_t i = 0; i < decoded.length; i++) {
        controls += (unsigned char)decoded.data[i] < '\a';
        /* /proc and the device tree separate strings with NUL. */
        if (!decoded.data[i])
            decoded.data[i] = ' ';
    }
    const char *text = buffer_text(&decoded);
    if ((controls > 8 && controls > decoded.length / 100) || text_starts(text, "\x1f\x8b")) {
        fail("it is binary data, not text; unpack it first if it is compressed");
        return NULL;
    }
    for (size_t i = 0; i < COUNT(spellings); i++)
        text = text_replace(text, spellings[i][0], spellings[i][1]);
    if (!text[strspn(text, " \t\r\n")]) {
        fail("it is empty");
        return NULL;
    }
    return text;
}
