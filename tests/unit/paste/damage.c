/* Each damaged form of a paste states the same facts as the clean one. */

#include "support/damage.h"
#include "support/samples.h"
#include "support/scratch.h"

SUITE(damage);

static const char clean[] =
    "ann@box:~$ lspci -nnk | grep -A3 -E 'VGA|3D'\n"
    "03:00.0 VGA compatible controller [0300]: Advanced Micro Devices, Inc. [AMD/ATI] Navi 23 "
    "[Radeon RX 6600/6600 XT/6600M] [1002:73ff] (rev c7)\n"
    "        Kernel driver in use: amdgpu\n"
    "ann@box:~$ clinfo\n"
    "dlerror: /opt/rocm/lib/libamdocl64.so: libamd_comgr.so.2: cannot open shared object file: "
    "No such file or directory\n"
    "Number of platforms                               0\n"
    "ann@box:~$ rocminfo\n"
    "Unable to open /dev/kfd read-write: Permission denied\n"
    "ann@box:~$ ls -l /dev/kfd\n"
    "crw-rw---- 1 root render 235, 0 Mar  3 10:11 /dev/kfd\n"
    "ann@box:~$ sudo dmesg | grep kfd\n"
    "[    4.669201] kfd kfd: amdgpu: skipped device 1002:73ff, PCI rejects atomics 101<145 in "
    "this slot\n";

/* The leftover lines differ by the prose around them, and by dates. */
static const char *result_of(json_t *facts)
{
    const char *summary = diagnosis_summary(diagnosis_of(facts));
    json_object_del(facts, "output");
    return text_format("%s %s", summary, json_line(facts));
}

static void expect_as_clean(const char *name, json_t *facts)
{
    const char *actual = result_of(facts);
    const char *wanted = result_of(pasted(clean));
    cr_expect(text_equal(actual, wanted), "%s:\n   got %s\nwanted %s", name, actual, wanted);
}

Test(damage, the_clean_form_is_understood)
{
    EXPECT_JSON(pasted(clean), "{'gpus': [{'device_id': '73ff', 'driver': 'amdgpu'}],"
                               " 'device_nodes': [{'open': 'denied', 'group': 'render'}],"
                               " 'load_faults': [{'name': 'libamd_comgr.so.2'}], 'platforms': []}");
}

Test(damage, wrappings_and_encodings)
{
    for (const struct damage *damage = damages; damage->name; damage++)
        expect_as_clean(damage->name, pasted_bytes(damage->apply(clean)));
}

Test(damage, coloured)
{
    const char *matches =
        pattern_replace("VGA|kfd|ann@box", clean, "\033[01;31m\033[K$0\033[m\033[K");
    expect_as_clean("coloured", pasted(matches));
    expect_as_clean("as cat -v shows it", pasted(text_replace(matches, "\033", "^[")));
}

Test(damage, back_ticked)
{
    expect_as_clean("back-ticked", pasted(pattern_replace("^.+$", clean, "`$0`")));
}

Test(damage, translated)
{
    const char *german = text_replace(clean, "Permission denied", "Keine Berechtigung");
    german =
        text_replace(german, "No such file or directory", "Datei oder Verzeichnis nicht gefunden");
    german = text_replace(german, "cannot open shared object file",
                          "Kann die Shared-Object-Datei nicht \xc3\xb6"
                          "ffnen");
    expect_as_clean("German", pasted(text_replace(german, "Mar  3", "3. M\xc3\xa4r")));
}

Test(damage, wrapped_at_words_or_at_a_column)
{
    static const char *const folds[] = {"-s -w 72", "-s -w 80", "-s -w 100", "-w 80", "-w 100"};
    scratch_write("clean", clean);
    for (size_t i = 0; i < COUNT(folds); i++)
        expect_as_clean(folds[i], pasted(prepare("fold %s clean", folds[i])));
}
