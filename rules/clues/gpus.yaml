# What kernel messages and vendor tools say of GPUs and their drivers.

- clue: '\bNVIDIA-SMI [\d.]+ .*Driver Version: (?<version>\d[\d.]+)'
  facts: {kernel: {nvidia_version: "{version}"}, modules: {name: nvidia, loaded: true}, gpus: {vendor_id: 10de, driver: nvidia}}
- clue: ['^\| \d+ (?<name>(?:NVIDIA|GeForce|Tesla|Quadro|TITAN|GRID)[^|]*?)\.* (?:On|Off) \| 0000(?<address>\w{4}:\w\w:\w\w\.\d)',
         '^GPU \d+: (?<name>.*) \(UUID']
  facts: {gpus: {vendor_id: 10de, name: "{name}", address: "{address}", driver: nvidia}}
- clue: ['^\|.*\| (?:\d+%|N/A) (?<mode>E\. Process|Prohibited) \|', '(?:Set compute mode to|^Compute Mode :) (?<mode>E[Xx]\w+|Prohibited)']
  facts: {gpus: {vendor_id: 10de, compute_mode: "{mode}"}}
- clue: 'NVRM(?: version)?: (?:loading )?NVIDIA UNIX (?:Open )?.*? (?<version>\d{3}\.[\d.]+)'
  facts: {kernel: {nvidia_version: "{version}"}, gpus: {vendor_id: 10de}}
- {clue: 'NVRM.*UNIX Open Kernel Module', facts: {kernel: {nvidia_open: true}}}
- {clue: 'NVRM.*UNIX \w+ Kernel Module', facts: {kernel: {nvidia_open: false}}}
- clue: 'NVRM: .*GPU (?<address>\w{4}:\w\w:\w\w\.\d) \(PCI ID: 10de:(?<id>\w{4})'
  facts: {gpus: {vendor_id: 10de, device_id: "{id}", address: "{address}"}}
- {clue: 'NVRM: .*\(PCI ID: 10de:(?<id>\w{4})', facts: {gpus: {vendor_id: 10de, device_id: "{id}"}}}
- {clue: 'NVRM: GPU (?<address>\w{4}:\w\w:\w\w\.\d) is already bound to (?<driver>[\w-]+)', facts: {gpus: {vendor_id: 10de, address: "{address}", driver: "{driver}"}}}
- {clue: '(?i)^Driver(?: version)?: (?:nvidia[ -]?\w*[ -])?(?<version>[3-6]\d\d\.\d\d+[\d.]*)', facts: {kernel: {nvidia_version: "{version}"}, gpus: {vendor_id: 10de}}}
- {clue: 'Device #\d+: NV[0-9A-F]{2,3}\b|Device Name NV[0-9A-F]{2,3}$|renderer(?: string)?: .*\bNV[0-9A-F]{2,3}\b', facts: {gpus: {vendor_id: 10de, driver: nouveau}}}
- {clue: '/dev/nvidia|nvidia-smi has failed|NVIDIA-SMI has failed|initialize NVML|libnvidia-opencl\.so\.\d{3}', facts: {gpus: {vendor_id: 10de}}}
- {clue: '^CUDA API \(|\bcuInit\(\): (?!no CUDA)|--gpus[ =]|--runtime[ =]nvidia|nvidia-docker |FROM nvidia/|libnvidia-opencl\.so\.1 \(libc6', facts: {gpus: {vendor_id: 10de}}}

- {clue: 'kfd.*\b(?:skipped|added) device 1002:(?<id>\w{4})', facts: {gpus: {vendor_id: "1002", device_id: "{id}", driver: amdgpu}}}
- clue: ['amdgpu (?<address>\w{4}:\w\w:\w\w\.\d).*initializing kernel modesetting \(.*? 0x1002:0x(?<id>\w{4})', 'initializing kernel modesetting \(.*? 0x1002:0x(?<id>\w{4})']
  facts: {gpus: {vendor_id: "1002", device_id: "{id}", address: "{address}"}}
- {clue: 'amdgpu: probe of (?<address>\S+) failed|amdgpu (?<address>\S+): probe with driver amdgpu failed', facts: {gpus: {vendor_id: "1002", address: "{address}", driver: ""}}}
- {clue: 'DRM version is 2\.\d+\.\d+ but this driver is only compatible with 3', facts: {gpus: {vendor_id: "1002", driver: radeon}}}
- {clue: '\b(?<name>[A-Z]{4,}\d*) (?:VF )?not supported in kfd', facts: {gpus: {vendor_id: "1002", name: "{name}"}}}
- {clue: '/var/lib/dkms/nvidia', facts: {gpus: {vendor_id: 10de}}}
- {clue: 'HSA_STATUS_ERROR_OUT_OF_RESOURCES', facts: {gpus: {vendor_id: "1002"}, packages: {name: rocm, installed: true}, program: {symptom: no-devices}}}
- {clue: 'ROCk module (?:version \S+ )?is loaded', facts: {modules: {name: amdgpu, loaded: true}, gpus: {vendor_id: "1002"}}}
- {clue: 'Driver not initialized \(amdgpu not found|/sys/module/amdgpu/initstate: No such file', facts: {modules: {name: amdgpu, loaded: false}, gpus: {vendor_id: "1002"}}}
- {clue: '\b(?<target>gfx[0-9a-f]{3,4})-amdgcn-mesa|\b(?<target>[a-z]+\d*)-(?:amdgcn|r600)-', facts: {gpus: {vendor_id: "1002", name: "{target}"}}}
- {clue: '(?:read-write|/dev/kfd)\S*.*(?:denied|No such file|not permitted)', facts: {gpus: {vendor_id: "1002"}}}

- clue: ['cl_get_gt_device\(\): error, unknown device: (?<id>[0-9a-f]{4})', 'Unknown device: deviceId: (?<id>[0-9a-f]{4})',
         'Your graphics device (?<id>[0-9a-f]{4}) is not']
  facts: {gpus: {vendor_id: "8086", device_id: "{id}"}}
- clue: '\b(?<driver>i915|xe) (?<address>\w{4}:\w\w:\w\w\.\d): \[drm\] (?:Finished loading DMC|fb\d|GT0: GuC firmware \S+ version)|Initialized (?<driver>i915|xe) .* for (?<address>\w{4}:\w\w:\w\w\.\d)'
  facts: {gpus: {vendor_id: "8086", address: "{address}", driver: "{driver}"}}
- {clue: 'pci-(?<address>0000:00:02\.0)-render', facts: {gpus: {vendor_id: "8086", address: "{address}"}}}

- {clue: '(?i)^GPU: (?:none|no GPU|n/a)\b|^(?:Environment|Hardware|System): .*\b(?:CPU.only|(?:no|without a?) ?GPU)\b', facts: {gpus: none}}
- {clue: 'Module nvidia[-_](?:current[-_])?uvm not found', facts: {modules: {name: nvidia_uvm, available: false, loaded: false}, gpus: {vendor_id: 10de}}}
- {clue: 'Module nvidia(?:[-_]current)? not found|could not insert .nvidia', facts: {gpus: {vendor_id: 10de}}}
- {clue: 'Module amdgpu not found|could not insert .amdgpu', facts: {gpus: {vendor_id: "1002"}}}
- {clue: 'Module (?<name>nvidia|amdgpu|fglrx|i915|radeon)(?:[-_]current)? not found', facts: {modules: {name: "{name}", available: false, loaded: false}}}
- {clue: '^(?<file>/\S+\.conf): ?blacklist (?<name>amdgpu|radeon|i915|xe|nvidia|nouveau)$', facts: {modules: {name: "{name}", blacklisted_by: "{file}"}}}
- {clue: '^blacklist (?<name>amdgpu|radeon|i915|xe|nvidia|nouveau)$', facts: {modules: {name: "{name}", blacklisted_by: /etc/modprobe.d}}}
- {clue: '(?i)(?<name>jetson \w+)', facts: {gpus: {name: "{name}"}}}
- {clue: '(?i)\bsnapdragon|\badreno', facts: {gpus: {name: Adreno}}}

# Device nodes, from rocminfo, ls and strace.
- clue: '(?<path>/dev/(?:kfd|dri/renderD\d+|dri/by-path/\S+-render|nvidia[\w-]+|mali0|dxg|kgsl-3d0))\b.{0,60}(?:Permission denied|EACCES)'
  facts: {device_nodes: {path: "{path}", open: denied}}
- clue: '(?<path>/dev/(?:kfd|dri/renderD\d+|nvidia[\w-]+|mali0|dxg))\b.{0,60}(?:Operation not permitted|EPERM)'
  facts: {device_nodes: {path: "{path}", open: forbidden}}
- clue: '(?<path>/dev/nvidia[\w-]+)\b.{0,60}(?:Input/output error|EIO)'
  facts: {device_nodes: {path: "{path}", open: io-error}}
- clue: '^(?!.*error gathering device).*?(?<path>/dev/(?:kfd|dri(?:/renderD128)?|nvidia(?:ctl|-uvm)|dxg|vcio))/?["'':, ].{0,60}(?:No such file|ENOENT|nicht möglich)'
  facts: {device_nodes: {path: "{path}", open: missing}}
- {clue: 'amdgpu_query_info\(ACCEL_WORKING\) failed \(-13\)', facts: {device_nodes: {path: /dev/dri/renderD128, open: denied}}}
- clue: '^(?:sudo )?(?:docker|podman) run (?!.*(?:--device|--gpus|--privileged|--runtime|/dev|\\$))'
  facts: {device_nodes: {path: /dev/dri, open: missing}}
- clue: '(?:is not|not a) member of "?(?<group>render|video)"? group'
  facts: {device_nodes: {path: /dev/kfd, open: denied, group: "{group}"}}
