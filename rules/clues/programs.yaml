# What common programs say when OpenCL fails them, and the devices that they list.

- clue: ['-1001\b', 'PLATFORM_NOT_FOUND', 'PlatformNotFoundKhr', '(?i)\bno (?:opencl[ -]\S* ?)?(?:.{0,40}compatible )?platforms? (?:was |were )?(?:found|available|detected)',
         '(?i)opencl platforms? not found', 'what\(\): clGetPlatformIDs', '(?i)(?:found|reports?|shows?|returns?|gives?) (?:0|zero) (?:opencl )?platform', '(?i)(?:(?:unable|failed) to|could ?n.?t|can ?n.?t) (?:find|get|query|list|enumerate|obtain|detect) .{0,20}(?:opencl platform|platform (?:count|ids?|list))',
         '(?i)number of (?:opencl )?platforms:? 0']
  facts: {program: {symptom: no-platforms}}
- clue: ['BUILD_PROGRAM_FAILURE', 'clBuildProgram.*(?:-11|failed)', 'failed to (?:build|compile) (?:the )?program', 'could not build program',
         'create kernel : error -46', '(?i)OpenCL Error:(?!.*clGet(?:Platform|Device)IDs).*-\d\d\b']
  facts: {program: {symptom: build-failed}}
- clue: ['clGetDeviceIDs(?:\(\))?(?: returned |\()-1\b', '(?i)(?<!skipped or |skipped! )\bno (?:usable |suitable |valid )?(?:opencl[ -]\S* ?|gpu )?(?:devices?|gpus?) (?:was |were )?(?:found|available|detected)(?! in platform)', 'No devices found/left',
         '(?i)opencl device not found', 'DeviceNotFound', 'opencl is NOT AVAILABLE', '(?i)\bno (?:compatible|usable) .{0,20}devices?\b']
  facts: {program: {symptom: no-devices}}
- {clue: '^(?:Segmentation fault|Aborted)|SIGSEGV|SIGABRT', facts: {program: {symptom: crashed}}}

# Writers often say this in words.
- clue: ['(?i)^(?!.*(?:\bnot\b|n''t|\bno\b|either|even|also|same))(?:.*(?:sudo clinfo|as root|with sudo).{0,20}\b(?:works|finds|shows|lists|sees|detects)\b|.*\b(?:works?|detected|found|visible)\b.{0,20}(?:as root|with sudo))',
         '(?i)\bonly\b.{0,25}(?:as root|with sudo|for root)']
  facts: {listing: {root_sees_more: true}}

# darktable, Folding@home, BOINC, pyopencl, clpeak.
- clue: ['^DEVICE: \d+: ''(?<name>[^'']+)''', '\[opencl_init\] device \d+ ''?(?<name>[^'']+)'' (?:has|supports|allows)',
         'OpenCL: \w+ GPU \d+: (?<name>.*?) \(driver version', '<pyopencl\.Device ''(?<name>[^'']+)'' on', 'Found suitable OpenCL device \[ ?(?<name>[^\]]*?) ?\]']
  facts: {devices: {name: "{name}"}}
# Only Clover puts the DRM and LLVM versions into a device's name without naming its Mesa driver.
- clue: 'Device(?: #\d+)?: (?<name>(?:AMD|Radeon)(?!.*radeonsi).*?DRM \d.*?LLVM [\d.]+\))'
  facts: {devices: {name: "{name}"}, platforms: {name: Clover}}
- clue: ['<pyopencl\.Device ''[^'']+'' on ''(?<name>[^'']+)''', '<pyopencl\.Platform ''(?<name>[^'']+)''', '\bPlatform: (?<name>Clover|rusticl|NVIDIA CUDA)\b',
         'PLATFORM,? (?:NAME & )?VENDOR(?: & ID)?: (?<name>[^,]+),']
  facts: {platforms: {name: "{name}"}}
- {clue: '\bGPU \d+: Bus:\d+ Slot:\d+ Func:\d+ \S+ (?<name>.*)', facts: {gpus: {name: "{name}"}}}
