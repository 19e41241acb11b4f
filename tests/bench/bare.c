/* The least that proves a device: build one fresh kernel, run it and check the result. */

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>
#include <time.h>

enum {
    ITEMS = 64
};

int main(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const cl_uint salt = (cl_uint)now.tv_nsec;
    char text[200];
    snprintf(text, sizeof(text),
             "__kernel void check(__global uint *out) {"
             " uint i = get_global_id(0); out[i] = i * 3u + %uu; }",
             salt);
    const char *source = text;
    const size_t items = ITEMS;
    cl_uint results[ITEMS] = {0};

    /* After a failure the later calls fail too, so one check at the end is enough. */
    cl_platform_id platform = NULL;
    cl_device_id device = NULL;
    clGetPlatformIDs(1, &platform, NULL);
    clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    clBuildProgram(program, 1, &device, "", NULL, NULL);
    cl_kernel kernel = clCreateKernel(program, "check", NULL);
    cl_mem buffer = clCreateBuffer(context, CL_MEM_WRITE_ONLY, sizeof(results), NULL, NULL);
    clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer);
    clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, NULL, 0, NULL, NULL);
    clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof(results), results, 0, NULL, NULL);
    return results[ITEMS - 1] == (ITEMS - 1) * 3 + salt ? 0 : 2;
}
