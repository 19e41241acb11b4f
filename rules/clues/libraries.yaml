# Loaders, drivers and their dependencies: dlerror texts, ldd, strace, LD_DEBUG and loader traces.

- {clue: '^ICD loader Vendor OCL Icd|CL_ICDL_VENDOR "?OCL Icd', facts: {loaders: {path: libOpenCL.so.1, kind: ocl-icd, wins: true}}}
- {clue: '^ICD loader Vendor Khronos|CL_ICDL_VENDOR "?Khronos|^KHR ICD trace', facts: {loaders: {path: libOpenCL.so.1, kind: khronos, wins: true}}}
- {clue: '^(?:ICD loader Version |CL_ICDL_VERSION "?)(?<version>\d[\d.]+)', facts: {loaders: {path: libOpenCL.so.1, version: "{version}"}}}
- clue: ['libOpenCL\.so(?:\.1)? => (?<path>/\S+)', 'calling init: (?<path>/\S+/libOpenCL\.so\S*)',
         'open(?:at)?\(.*"(?<path>/\S+/libOpenCL\.so\.1)".* = \d', '(?<path>/\S+/libOpenCL\.so[.\d]*): no version information']
  facts: {loaders: {path: libOpenCL.so.1, real_path: "{path}", wins: true}}

- clue: ['open(?:at)?\(.*"(?<path>[^"]*/OpenCL/vendors)/?".* = -1 ENOENT', 'Failed to open path (?<path>\S*/OpenCL/vendors)']
  facts: {icd_directories: {path: "{path}", read: true, state: missing}, icds: none}
- clue: ['open(?:at)?\(.*"(?<path>[^"]*/OpenCL/vendors)/?".* = \d', 'Reading icd list from .(?<path>/[^'']*?)/?''']
  facts: {icd_directories: {path: "{path}", read: true, state: ok}}
- clue: ['(?:ls|cat|cd): .{0,25}?(?<path>/etc/OpenCL(?:/vendors)?)/?\*?(?:\.icd)?''?:? .{0,20}No such file', 'tee: (?<path>/etc/OpenCL/vendors)/\S+ No such file']
  facts: {icd_directories: {path: /etc/OpenCL/vendors, state: missing}, icds: none}
- {clue: 'open(?:at)?\(.*"(?<path>[^"]*\.icd)".* = \d', facts: {icds: {path: "{path}", read: true, variable: ""}}}
- {clue: '(?<path>/[^\s"]*\.icd)\b.{0,40}(?:EACCES|Permission denied)(?<!tee: )', facts: {icds: {path: "{path}", read: true, variable: ""}}}
- {clue: 'open(?:at)?\(.*"(?<path>[^"]*\.icd)".*EACCES', facts: {icds: {path: "{path}", flaw: unreadable}}}

- clue: ['(?<name>[\w./+-]*lib(?:amdocl|igdrcl|nvidia-opencl|pocl\.|MesaOpenCL|RusticlOpenCL|intelocl|[Mm]ali)[\w.+-]*): cannot open shared object file: No such',
         'Error loading shared library (?<name>\S*lib(?:amdocl|igdrcl|pocl\.|MesaOpenCL|RusticlOpenCL)\S*): No such',
         '(?:[Ff]ailed to load library|error while dlopen\(IDL\): .)\s?(?<name>[\w./+-]*lib[\w.+-]+\.so[.\d]*)$']
  facts: {load_faults: {name: "{name}", driver: "{name}", needed_by: "", state: missing}}
- clue: ['error while loading shared libraries: (?<name>libOpenCL\.so[.\d]*): cannot open', '(?:Error|error|Exception|OpenCL|dlopen failed).*?\b(?<name>libOpenCL\.so\.1): cannot open shared',
         '^(?<name>libOpenCL\.so\.1): cannot open shared', 'Error loading shared library (?<name>libOpenCL\.so\.1)',
         'could not find opencl runtime library .(?<name>libOpenCL\.so\.1)', 'library "(?<name>libOpenCL\.so)" not found']
  facts: {load_faults: {name: "{name}", driver: "{name}", needed_by: "", state: missing}}
- clue: '(?i)cannot find an OpenCL ICD loader|no OpenCL library found'
  facts: {load_faults: {name: libOpenCL.so.1, driver: libOpenCL.so.1, needed_by: "", state: missing}}
- clue: ['(?:dlerror|dlopen|Failed to load driver|[Ff]ailed to load library \S+)\b.*?[ "''](?<name>lib(?!OpenCL|cuda|cudart)[\w.+-]+\.so[.\d]*): cannot open shared object file',
         '\b(?<name>lib(?:tinfo|numa|amd_comgr|hsa-runtime|hsakmt|igc|igdfcl|igdgmm|tbb|LLVM|clang|drm_amdgpu|wayland)[\w.+-]*): cannot open shared object file',
         'Error loading shared library (?<name>\S+): No such file or directory \(needed by (?<by>[^)]+)',
         'library "(?<name>(?!libOpenCL\.so")[^"]+)" not found: needed by (?<by>\S+)']
  facts: {load_faults: {name: "{name}", driver: "{by}", needed_by: the driver, state: missing}}
- clue: '(?<path>/\S+/(?<name>lib(?!OpenCL)[\w.+-]+)): version \W?(?<version>[A-Z][\w.]+)'' not found \(required by (?<by>[^)]+)'
  facts: {load_faults: {name: "{name}", path: "{path}", driver: "{by}", needed_by: "{by}", state: old-version, version: "{version}"}}
- clue: ['(?<name>[\w./+-]*lib[\w.+-]+): wrong ELF class', '"(?<name>[^"]+\.so)" is \d\d-bit instead of']
  facts: {load_faults: {name: "{name}", path: "{name}", driver: "{name}", needed_by: "", state: wrong-class}}
- clue: '(?<name>[\w./+-]*lib[\w.+-]+): (?:file too short|invalid ELF header|cannot read file data)'
  facts: {load_faults: {name: "{name}", path: "{name}", driver: "{name}", needed_by: "", state: truncated}}
- clue: '(?<name>[\w./+-]*lib[\w.+-]+): cannot open shared object file: Permission denied'
  facts: {load_faults: {name: "{name}", path: "{name}", driver: "{name}", needed_by: "", state: unreadable}}
- clue: '(?<name>/[\w./+-]*/lib[\w.+-]+): failed to map segment from shared object'
  facts: {load_faults: {name: "{name}", path: "{name}", driver: "{name}", needed_by: "", state: noexec}}

# Runtimes that a report names.
- clue: ['(?i)^(?:Driver|Runtime|ROCm version|Software)\b.*?\brocm(?:-opencl)?[ -]?v?(?<version>\d\.\d+[\d.]*)', '^ROCm [Vv]ersion: (?:ROCm )?(?<version>\d\.\d+[\d.]*)',
         '/opt/rocm-(?<version>\d\.\d+\.\d+)/', '(?i)^(?:Driver|Runtime): .*\bROCm\b', '/opt/rocm/(?:opencl/)?bin/\S*clinfo']
  facts: {packages: {name: rocm, version: "{version}", installed: true}}
- clue: '(?i)^(?:Driver|Runtime|Environment)\b.*?(?:intel-opencl(?:-icd)?|opencl-intel|compute.runtime|\bNEO)(?![-\w])(?:\)? (?<version>\d\d\.\d+[\d.]*))?'
  facts: {packages: {name: intel-opencl-icd, version: "{version}", installed: true}}
- {clue: '(?i)^Driver: .*(?:fglrx|catalyst)(?: (?<version>\d[\d.]+))?', facts: {packages: {name: fglrx, version: "{version}", installed: true}}}
- {clue: '(?i)^Driver: .*(?:amdgpu-pro|Radeon Software)', facts: {packages: {name: opencl-orca-amdgpu-pro, installed: true}}}
- {clue: '(?i)^Driver: .*\bpocl(?: (?<version>\d[\d.]+))?', facts: {packages: {name: pocl, version: "{version}", installed: true}}}
- {clue: '(?i)^Driver: .*\bbeignet', facts: {packages: {name: beignet, installed: true}}}
- {clue: '(?i)^Driver: .*\blibmali|^Driver: mali', facts: {packages: {name: libmali, installed: true}}}
- {clue: '(?i)\bVC4CL\b', facts: {packages: {name: vc4cl, installed: true}}}
- {clue: '(?i)^Driver: .*(?:mesa.opencl|opencl-mesa|rusticl|clover)\b(?:.*? (?<version>\d\d\.\d[\d.]*))?', facts: {packages: {name: mesa-opencl-icd, version: "{version}", installed: true}}}
- {clue: 'package opencl-vendor-driver|opencl-vendor-driver \(', facts: {packages: {name: opencl-vendor-driver, installed: true}}}
- {clue: 'X\.[Oo]rg (?:X Server |v: )?(?<version>(?:1\.\d\d|2\d\.\d)[\d.]*)', facts: {packages: {name: xorg-server, version: "{version}", installed: true}}}
