/*
 * A program that looks for OpenCL devices, for `cldoctor run` to follow. It opens the loader by the
 * name in its argument, as programs that treat OpenCL as optional do.
 */

#include <dlfcn.h>
#include <stdio.h>

int main(int count, char **arguments)
{
    void *loader = dlopen(count > 1 ? arguments[1] : "libOpenCL.so.1", RTLD_LAZY | RTLD_GLOBAL);
    int (*list)(unsigned, void *, unsigned *) = NULL;
    unsigned platforms = 0;
    if (loader)
        *(void **)&list = dlsym(loader, "clGetPlatformIDs");
    if (list)
        list(0, NULL, &platforms);
    printf("%u platforms\n", platforms);
    return platforms == 0;
}
