- id: amd.firmware-missing
  stage: kernel
  severity: error
  for: gpu in gpus
  maker: amd
  triggers:
    - line: ['(?:amdgpu|for R600 or later) requires firmware installed', '(?i)Failed to (?:load|get) (?:gfx|mc|gpu_info|smc|sdma|psp|vcn|dmcub|rlc) firmware']
      unless: has(gpu.render_node)
    # Files ending in _ta are optional, and a missing one is no fault while the driver starts.
    - line: '(?:Direct firmware load for|failed to load) (?:amdgpu|radeon)/(?!\S*_(?:ta|2|mes_?2|cap|gpu_info_2)\.bin)\S+'
      unless: not gpu.unbound
      confidence: likely
  unless: gpu.works
  title: The firmware for the {gpu.label} is missing
  detail: The kernel driver cannot start the GPU without it.
  fixes:
    - summary: Install or update the firmware (linux-firmware), then reboot.
      do: [{install: firmware-amd}, {rebuild: initramfs}]
  explains: [kernel.no-driver, amd.init-failed, access.node-missing]
  sources: https://github.com/ROCm/legacy-rocm-build/issues/1357

- id: amd.radeon-bound
  stage: kernel
  severity: error
  for: gpu in gpus
  maker: amd
  let:
    chip: if((gpu.family ?? "gcn1") == "gcn2", "cik", "si")
  triggers:
    - when: gpu.driver == "radeon" and gpu.family in ["gcn1", "gcn2"] and runtimes["orca"].installed
    - line: 'DRM version is 2\.\d+\.\d+ but this driver is only compatible with 3'
      unless: not gpu.family in ["gcn1", "gcn2"]
  unless: gpu.works
  title: The old radeon driver has the {gpu.label}, and AMD's runtime needs amdgpu
  detail: Both kernel drivers know this GPU, and radeon is the default before Linux 6.19. Blacklisting radeon alone leaves it with none.
  fixes:
    - summary: Hand the GPU to amdgpu, then reboot.
      do: [{add_kernel_parameter: "radeon.{chip}_support=0 amdgpu.{chip}_support=1"}]
    - use: runtime-for-gpu
  explains: [driver.*, runtime.*, amd.rocm-unsupported]
  sources: https://github.com/ROCm/legacy-rocm-build/issues/1804

- id: amd.both-drivers-off
  stage: kernel
  severity: error
  for: gpu in gpus
  maker: amd
  let:
    chip: if((gpu.family ?? "gcn1") == "gcn2" or line.text ~ 'CIK', "cik", "si")
  triggers:
    - when: gpu.family in ["gcn1", "gcn2"] and gpu.unbound and
            (kernel.parameters ~ 'radeon\.(si|cik)_support=0' or has(modules["radeon"].blacklisted_by))
    - line: '(?:SI|CIK) support (?:disabled by module param|provided by radeon)'
      when: gpu.unbound
  title: radeon is turned off for the {gpu.label}, but amdgpu is not turned on
  detail: amdgpu takes GPUs of this age only when it is told to.
  fixes:
    - summary: Hand the GPU to amdgpu, then reboot.
      do: [{add_kernel_parameter: "radeon.{chip}_support=0 amdgpu.{chip}_support=1"}]
  explains: [kernel.no-driver, kernel.module-blacklisted, access.node-missing]
  sources: https://github.com/ROCm/legacy-rocm-build/issues/1804

- id: amd.init-failed
  stage: kernel
  severity: error
  for: gpu in gpus
  maker: amd
  line: ['(?:amdgpu|radeon).*Fatal error during GPU init', 'amdgpu_device_ip_init failed', '_init of IP block <\S+> failed', 'amdgpu: probe of \S+ failed']
  unless: gpu.works or has(gpu.render_node)
  confidence: likely
  last_resort: true
  title: The kernel driver failed to start the {gpu.label}
  detail: The lines before this one in the kernel log say which part failed. Old firmware or an old kernel is the usual reason.
  fixes:
    - summary: Update the firmware (linux-firmware), then reboot.
      do: [{install: firmware-amd}, {rebuild: initramfs}]
    - use: newer-kernel
  sources: https://github.com/ROCm/amdgpu/issues/115

- id: amd.pcie-atomics
  stage: hardware
  severity: error
  for: gpu in gpus
  maker: amd
  line: 'skipped device \S+ PCI rejects atomics'
  unless: gpu.works or not runtimes["rocm"].installed and not pasted
  title: The PCIe slot of the {gpu.label} has no atomics, which ROCm needs
  detail: The kernel's compute driver (kfd) therefore skips the card. Mesa does not use kfd and is not affected.
  fixes:
    - use: runtime-for-gpu
    - summary: To keep ROCm, move the card to a PCIe 3 slot that is wired to the processor, without a riser.
      needs: [reboot]
  explains: [amd.*, runtime.missing]
  sources: https://github.com/ROCm/legacy-rocm-build/issues/1214

- id: amd.iommu
  stage: kernel
  severity: error
  for: gpu in gpus
  maker: amd
  line: 'error getting iommu info|Error initializing iommuv2|Failed to resume IOMMU for device'
  unless: gpu.works or not runtimes["rocm"].installed and not pasted
  title: ROCm cannot use the {gpu.label} without the IOMMU
  detail: Older kernels need IOMMUv2 for the GPUs inside AMD's processors.
  fixes:
    - summary: Turn on the IOMMU in the firmware setup.
      needs: [reboot]
    - use: newer-kernel
    - use: runtime-for-gpu
  explains: [amd.not-in-kfd, amd.rocm-unsupported, runtime.missing]
  sources: https://github.com/NixOS/nixpkgs/issues/128078

- id: amd.rocm-unsupported
  stage: runtime
  severity: error
  for: gpu in gpus
  maker: amd
  triggers:
    - when: gpu.family in ["terascale2", "terascale3", "gcn1", "gcn2", "gcn3", "gcn4"] and runtimes["rocm"].installed and not runtimes["orca"].shown
      unless: runtimes["rocm"].version < "4.5" and gpu.family in ["gcn3", "gcn4"] and not (gpu.integrated ?? false)
              or any(r in support, gpu.kind in r.families and r.runtime_id != "clover" and (r.present ?? false))
    - line: ['\b[A-Z]{4,}\d* +(?:VF )?not supported in kfd', 'KFD support on Hawaii is experimental', 'kfd not supported on this ASIC']
      when: pasted
  unless: gpu.seen
  title: ROCm does not serve the {gpu.label}
  detail: AMD's runtime needs Vega or newer. It hid Polaris in release 4.5 and dropped it in 6.0, so it shows a platform without this GPU.
  fixes:
    - summary: This ROCm release can still show the GPU on request.
      if: gpu.family in ["gcn3", "gcn4"] and runtimes["rocm"].version >= "4.5" and runtimes["rocm"].version < "6"
      unless: has(variables["ROC_ENABLE_PRE_VEGA"])
      do: [{set_variable: {name: ROC_ENABLE_PRE_VEGA, value: "1"}}]
    - use: runtime-for-gpu
    - summary: With ROCm 4.5 to 5.7, ROC_ENABLE_PRE_VEGA=1 shows the GPU again.
      if: gpu.family in ["gcn3", "gcn4"] and not has(runtimes["rocm"].version)
  explains: [runtime.missing, runtime.none-installed, amd.not-in-kfd, mesa.no-gpu]
  sources:
    - https://github.com/ROCm/clr/issues/269
    - https://github.com/ROCm/legacy-rocm-build/issues/1804

- id: amd.not-in-kfd
  stage: kernel
  severity: error
  for: gpu in gpus
  maker: amd
  triggers:
    - when: gpu.driver == "amdgpu" and not gpu.in_kfd and runtimes["rocm"].registered
    - line: 'kfd.*NOT added due to errors'
  unless: gpu.seen
  confidence: likely
  last_resort: true
  title: The kernel's compute driver (kfd) did not take the {gpu.label}
  detail: ROCm sees only the GPUs that kfd has. The kernel log says why it was left out.
  fixes:
    - use: runtime-for-gpu
    - use: newer-kernel
  sources: https://github.com/ROCm/legacy-rocm-build/issues/1214

- id: amd.parts-mismatch
  stage: runtime
  severity: error
  maker: amd
  triggers:
    - when: packages["comgr"].installed and packages["rocm-device-libs"].installed and failing
            and extract(packages["comgr"].version, '\.(\d{5})\b') != extract(packages["rocm-device-libs"].version, '\.(\d{5})\b')
      confidence: likely
    - line: ['(?i)(?:failed|unable|cannot) to load (?:lib)?(?:amd_)?comgr', 'Couldn.t create blit kernels', 'lib(?:amdocl64|hsa-runtime64|hsakmt|amd_comgr|drm_amdgpu)\S*: undefined symbol',
             'cannot find ROCm device library']
      unless: all_well
      confidence: likely
  title: The parts of ROCm do not belong together
  detail: Its runtime, compiler library (comgr), device libraries and libdrm must all be present and of one release.
  fixes:
    - summary: Remove the ROCm packages of other releases, then reinstall the runtime with comgr from one repository.
      do: [{install: rocm-opencl}]
  explains: [library.undefined-symbol, execution.*]
  sources: https://github.com/ROCm/legacy-rocm-build/issues/977

- id: amd.gfx-override
  stage: environment
  severity: error
  for: gpu in gpus
  maker: amd
  let:
    major: extract(variables["HSA_OVERRIDE_GFX_VERSION"].value, '^\d+')
  when: has(variables["HSA_OVERRIDE_GFX_VERSION"]) and not gpu.works and
        (gpu.family in ["rdna1", "rdna2"] and major != "10" or gpu.family in ["rdna3", "rdna3.5"] and major != "11"
         or gpu.family == "rdna4" and major != "12" or gpu.family in ["gcn5", "cdna"] and major != "9")
  confidence: likely
  title: HSA_OVERRIDE_GFX_VERSION makes ROCm take the {gpu.label} for another generation
  detail: The variable affects every GPU, and code for one generation does not run on another.
  fixes:
    - summary: Unset it.
      do: [{unset_variable: HSA_OVERRIDE_GFX_VERSION}]
  explains: [execution.*]
  sources: https://rocm.docs.amd.com/en/docs-6.1.2/conceptual/gpu-isolation.html

- id: amd.32-bit-process
  stage: runtime
  severity: error
  maker: amd
  line: 32-bit processes are not supported by amdkfd
  unless: not pasted and not (program.foreign ?? false)
  title: ROCm does not work in a 32-bit program
  detail: The kernel's compute driver refuses such processes.
  fixes:
    - summary: Use a 64-bit build of the program, or Mesa's 32-bit Rusticl driver.
      do: [{install: mesa-32bit}]
  sources: https://github.com/OCL-dev/ocl-icd/issues/7
