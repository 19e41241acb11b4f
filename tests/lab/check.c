/* An OpenCL program that shares nothing with cldoctor. Succeeds if any device doubles numbers. */

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdbool.h>
#include <stdio.h>
#include <time.h>

enum {
    ITEMS = 16,
    MOST_PLATFORMS = 16
};

static bool computes(cl_device_id device)
{
    char text[160];
    const char *source = text;
    const size_t items = ITEMS;
    cl_int values[ITEMS] = {[ITEMS - 1] = 21};
    /* The time makes the source new to every kernel cache. */
    snprintf(text, sizeof(text),
             "__kernel void twice(__global int *v) { if (%ldL) v[get_global_id(0)] *= 2; }",
             (long)time(NULL) + (long)clock());
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
    cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof(values), values, NULL);
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    if (clBuildProgram(program, 1, &device, "", NULL, NULL) != CL_SUCCESS)
        return false;
    cl_kernel kernel = clCreateKernel(program, "twice", NULL);
    clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer);
    clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, NULL, 0, NULL, NULL);
    clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof(values), values, 0, NULL, NULL);
    return values[ITEMS - 1] == 42;
}

int main(void)
{
    cl_platform_id platforms[MOST_PLATFORMS];
    cl_uint count = 0;
    clGetPlatformIDs(MOST_PLATFORMS, platforms, &count);
    for (cl_uint i = 0; i < count && i < MOST_PLATFORMS; i++) {
        cl_device_id device;
        if (clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, 1, &device, NULL) == CL_SUCCESS &&
            computes(device))
            return 0;
    }
    puts("no OpenCL device works");
    return 1;
}
