# Where the probes look, and what they keep.

# Shell patterns. A path with an unset variable is skipped. $TERMUX is Termux's prefix, and $LIB is
# lib64 or lib as the word size has it.
- table: places
  columns: {id: text, paths: texts}
  rows:
    - id: linker
      paths: /lib/*-linux-gnu* /usr/lib/*-linux-gnu* /lib64 /usr/lib64 /lib /usr/lib /usr/lib32
             /data/data/com.termux/files/usr/lib /system/lib64 /system/lib /apex/*/lib*/bionic
    - id: libraries
      paths: /usr/local/lib* /usr/local/nvidia/lib64 /usr/local/cuda/lib64 /opt/*/lib* /opt/*/lib/*-linux-gnu
             /opt/rocm*/opencl/lib /opt/rocm/core-*/lib /opt/intel/oneapi/*/latest/lib /usr/lib/llvm-*/lib
             /usr/lib/*-linux-gnu/nvidia/current /usr/lib/*-linux-gnu/intel-opencl /usr/lib*/fglrx
             /usr/lib/wsl/lib /vendor/$LIB /vendor/$LIB/egl /odm/$LIB /system/vendor/$LIB
    - id: icd-directories
      paths: $TERMUX/etc/OpenCL/vendors /etc/OpenCL/vendors /etc/[Oo]pen[Cc][Ll] /etc/[Oo]pen[Cc][Ll]/*
             /etc/OpenCL/vendors/* /usr/etc/OpenCL/vendors /usr/local/etc/OpenCL/vendors
             /usr/share/OpenCL/vendors /opt/OpenCL/vendors /opt/*/etc/OpenCL/vendors
             /opt/rocm/core-*/etc/OpenCL/vendors /run/opengl-driver/etc/OpenCL/vendors
             $CONDA_PREFIX/etc/OpenCL/vendors /vendor/etc/OpenCL/vendors /system/etc/OpenCL/vendors
             /vendor/Khronos/OpenCL/vendors
    - id: nodes
      paths: /dev/dri/renderD* /dev/kfd /dev/nvidiactl /dev/nvidia[0-9]* /dev/nvidia-uvm /dev/dxg
             /dev/mali0 /dev/kgsl-3d0 /dev/vcio
    # Never opened: the first process to open one becomes the master of its display.
    - id: display-nodes
      paths: /dev/dri/card* /dev/ati/card*
    - id: watched-files
      paths: /opt/AMDAPPSDK*/lib/x86_64/lib* /usr/lib*/fglrx/switchlibGL /usr/lib*/fglrx/libGL.so*
             /usr/lib*/libGL.so.1 /usr/lib/*-linux-gnu/libGL.so.1 /usr/bin/nvidia-modprobe
             /vendor/lib*/libOpenCL*.so /vendor/lib*/libPVROCL.so /vendor/lib*/egl/libGLES_mali.so
             /system/vendor/lib*/libOpenCL*.so /system/lib*/libOpenCL.so $TERMUX/opt/vendor/lib/libOpenCL*.so
             /usr/lib/wsl/lib/libcuda.so.1 /usr/lib/*/GL/nvidia-* /etc/OpenCL/layers/*.lay
             /var/lib/dkms/mok.pub /var/lib/shim-signed/mok/MOK.der /etc/pki/akmods/certs/public_key.der
    - id: watched-directories
      paths: /opt/AMDAPPSDK*/lib/x86_64 /opt/AMDAPPSDK*/lib/x86_64/sdk
    - id: immutable
      paths: /run/ostree-booted /ostree /usr/sbin/transactional-update
    - id: module-indexes
      paths: /lib/modules/*/modules.dep /usr/lib/modules/*/modules.dep /run/booted-system/kernel-modules/lib/modules/*/modules.dep
    # A file hides those of the same name that come after it.
    - id: modprobe
      paths: /etc/modprobe.d/*.conf /run/modprobe.d/*.conf /usr/lib/modprobe.d/*.conf /lib/modprobe.d/*.conf
    - id: logs
      paths: /var/log/kern.log /var/log/dmesg /var/log/messages /var/log/syslog
    - id: start-up
      paths: $HOME/.bashrc $HOME/.bash_profile $HOME/.profile $HOME/.zshrc $HOME/.zshenv
             $HOME/.config/environment.d/*.conf /etc/environment /etc/profile /etc/profile.d/*.sh /etc/bash.bashrc

- table: filters
  columns: {id: text, pattern: pattern}
  rows:
    - id: variables
      pattern: '^(?:OCL_|OPENCL_|RUSTICL_|POCL_|HSA_|ROC_|LP_CL$|LD_(?:LIBRARY_PATH|PRELOAD)$|(?:CUDA|ROCR|HIP|NVIDIA)_VISIBLE_DEVICES$|NVIDIA_DRIVER_CAPABILITIES$|GPU_DEVICE_ORDINAL$|ZE_AFFINITY_MASK$|NEOReadDebugKeys$|OverrideGpuAddressSpace$|Filter(?:DeviceId|BdfPath)$|CONDA_PREFIX$|COMPUTE$|GALLIUM_DRIVER$|MESA_LOADER_DRIVER_OVERRIDE$|HWLOC_)(?!.*(?i:token|secret|password|key\b))'
    # Only that they are set is kept, never their values.
    - id: marker-variables
      pattern: '^(?:SSH_CONNECTION|SLURM_JOB_ID|PBS_JOBID|LSB_JOBID|SGE_TASK_ID|_CONDOR_SLOT|FLUX_JOB_ID|RAY_JOB_ID)$'
    - id: kernel-parameters
      pattern: '^(?:nomodeset|(?:rd\.driver\.|modprobe\.|module_)blacklist=|(?:amdgpu|radeon|nouveau|nvidia\S*?|i915|xe|vfio.pci)\.|pci=|(?:amd_|intel_)?iommu=|lockdown=|module\.sig_enforce)'
    - id: modules
      pattern: '^(?:nvidia|nouveau|amdgpu|radeon|fglrx|i915|intel-i915|xe$|vfio.pci|pan(?:frost|thor)|mali|msm$|v3d|vc4|asahi)'
    - id: packages
      pattern: '(?i)opencl|ocl-icd|^(?:lib)?pocl|^libclc|rusticl|^rocm(?:-core|-device-libs)?$|^hsa-rocr$|comgr|^amdgpu-(?:dkms|pro|core|install)|^rock-dkms|^fglrx|^beignet|^intel-(?:compute-runtime|igc|gmmlib|graphics-compiler|ocl)|^libig(?:c|dgmm|dfcl)\d|^(?:akmod-|kmod-|xorg-x11-drv-)?nvidia(?:$|-(?:driver|dkms|open|utils|kernel|compute|cuda|modprobe|tesla.*driver|\d))|^libnvidia-compute|^(?:lib)?mali|^vc4cl|^clvk|^mesa$|^xserver-xorg-core$|^xorg-(?:x11-)?server(?:-Xorg)?$'
    - id: kernel-log
      pattern: '(?i)amdgpu|kfd|radeon|fglrx|nvrm|nvidia|nouveau|i915|\bxe[ :]|\[drm|mali|panthor|panfrost|adreno|kgsl|\bv3d|\bvc4|asahi|nomodeset|vfio-pci|module.*(?:is rejected|is restricted)|device inaccessible|BAR \d.*(?:no space|failed to assign)|denied.*(?:/dev/(?:dri|kfd)|renderD|dri_device|hsa_device|opencl)'
    # In a trace of a search that finds nothing, these are missed; other libraries are optional.
    - id: needed-libraries
      pattern: '^lib(?:tinfo|numa|amd_comgr|hsa-runtime|hsakmt|igc\.|igdfcl|igdgmm|tbb\.|LLVM|clang|drm_amdgpu|amdocl|igdrcl|nvidia-opencl|pocl\.|MesaOpenCL|RusticlOpenCL)'
    - id: soc-gpus
      pattern: 'arm,mali-(?!dp|d7)|-mali\b|qcom,(?:adreno\b(?!-(?:gmu|smmu))|kgsl-3d0)|brcm,\S*v3d|apple,agx|img,img-|nvidia,g[a-z]\d+b'
    - id: sandbox-commands
      pattern: '(?:^|/)(?:flatpak|snap|docker|podman|bwrap|firejail|apptainer|singularity|distrobox)$|^/snap/bin/|/flatpak/exports/'
    # What drivers use without being linked with it: plug-ins, bitcode, headers, the toolchain.
    - id: driver-files
      pattern: '^/(?:usr/)?(?:(?:lib|share|include)/(?!doc|man|lintian|bug|cmake).*(?:pocl|clc|gallium|intel-opencl|libig|opencl-c|comgr|amdgcn|libbfd|libctf|libsframe)|bin/.*(?:\b(?:ld|clang)\b|llvm-spirv)|lib/llvm-\d+/bin/clang|lib/.*/(?:lib(?:c|m|mvec|gcc|gcc_s|c_nonshared)\.(?:so|a)|crt\w+\.o)$)'

# The first sign that is present names the container or sandbox.
- table: enclosures
  columns: {id: text, kind: text, file: text, variable: text}
  rows:
    - {id: flatpak, kind: sandbox, file: /.flatpak-info}
    - {id: snap, kind: sandbox, variable: SNAP_NAME}
    - {id: distrobox, kind: container, variable: CONTAINER_ID}
    - {id: toolbx, kind: container, file: /run/.toolboxenv}
    - {id: kubernetes, kind: container, file: /var/run/secrets/kubernetes.io, variable: KUBERNETES_SERVICE_HOST}
    - {id: apptainer, kind: container, file: /.singularity.d, variable: APPTAINER_CONTAINER}
    - {id: podman, kind: container, file: /run/.containerenv}
    - {id: docker, kind: container, file: /.dockerenv}
    - {id: lxc, kind: container, file: /dev/.lxc-boot-id}
