# Who makes GPUs, their families, and how to tell them from a name. PCI IDs are in chips.tsv.

# names: tried in order on the name of a GPU or device. drivers: the kernel drivers that compute.
- table: makers
  item: maker
  columns: {id: text, name: text, vendor_ids: texts, drivers: texts, names: pattern}
  rows:
    - {id: nvidia, name: NVIDIA, vendor_ids: 10de, drivers: nvidia,
       names: '(?i)nvidia|nouveau|geforce|quadro|tesla|titan|\b[GR]TX|jetson|tegra|\b[AHV]100\b|^NV[0-9A-F]{2,3}\b'}
    - {id: amd, name: AMD, vendor_ids: "1002", drivers: amdgpu radeon fglrx_pci,
       names: '(?i)\bamd|\bati\b|advanced micro|radeon|fglrx|\bgfx\d|instinct|firepro|\bRX ?\d|\bvega\b|\bMI\d\d'}
    - {id: intel, name: Intel, vendor_ids: "8086", drivers: i915 xe,
       names: '(?i)intel|i915|\bxe\b|\bU?HD Graphics|\bUHD ?\d|\biris\b|\barc\b'}
    - {id: arm, name: Arm, vendor_ids: 13b5, drivers: mali panfrost panthor, names: '(?i)mali|^arm\b|immortalis'}
    - {id: qualcomm, name: Qualcomm, vendor_ids: "5143", drivers: adreno kgsl-3d, names: '(?i)adreno|qualcomm|kgsl|^FD\d{3}'}
    - {id: broadcom, name: Broadcom, vendor_ids: 14e4, drivers: v3d vc4_v3d, names: '(?i)videocore|v3d'}
    - {id: apple, name: Apple, vendor_ids: 106b, drivers: asahi, names: '(?i)apple|asahi'}
    - {id: imagination, name: Imagination, vendor_ids: "1010", names: '(?i)powervr|img,img'}
    - {id: cpu, name: processor}

# adapter: it only shows a picture. module: the kernel module. kernel: the first Linux that has it.
# For NVIDIA, role: the driver's package role; last_branch and first_branch: the versions that know
# it; open: whether the open kernel module is needed or impossible.
- table: families
  item: family
  columns: {id: text, maker: text, name: text, integrated: flag, adapter: flag, module: text,
            kernel: text, role: text, first_branch: text, last_branch: text, open: text}
  rows:
    - {id: virtual, name: virtual adapter, adapter: true}
    - {id: bmc, name: management adapter, adapter: true}
    - {id: display-only, name: display adapter, adapter: true}
    - {id: gpu-pv, name: WSL adapter}
    - {id: pre-terascale, maker: amd, name: before TeraScale, module: radeon}
    - {id: terascale1, maker: amd, name: TeraScale 1, module: radeon}
    - {id: terascale2, maker: amd, name: TeraScale 2, module: radeon}
    - {id: terascale3, maker: amd, name: TeraScale 3, module: radeon}
    - {id: gcn1, maker: amd, name: GCN 1, module: radeon}
    - {id: gcn2, maker: amd, name: GCN 2, module: radeon}
    - {id: gcn3, maker: amd, name: GCN 3, module: amdgpu, kernel: "4.2"}
    - {id: gcn4, maker: amd, name: Polaris, module: amdgpu, kernel: "4.7"}
    - {id: gcn5, maker: amd, name: Vega, module: amdgpu, kernel: "4.15"}
    - {id: cdna, maker: amd, name: CDNA, module: amdgpu}
    - {id: rdna1, maker: amd, name: RDNA 1, module: amdgpu, kernel: "5.3"}
    - {id: rdna2, maker: amd, name: RDNA 2, module: amdgpu, kernel: "5.9"}
    - {id: rdna3, maker: amd, name: RDNA 3, module: amdgpu, kernel: "6.0"}
    - {id: rdna3.5, maker: amd, name: RDNA 3.5, module: amdgpu, kernel: "6.2"}
    - {id: rdna4, maker: amd, name: RDNA 4, module: amdgpu, kernel: "6.2"}
    - {id: pre-gen6, maker: intel, name: before Gen6, integrated: true, module: i915}
    - {id: gen6, maker: intel, name: Sandy Bridge, integrated: true, module: i915}
    - {id: gen7, maker: intel, name: Gen7, integrated: true, module: i915}
    - {id: gen7.5, maker: intel, name: Haswell, integrated: true, module: i915}
    - {id: gen8-atom, maker: intel, name: Cherry View, integrated: true, module: i915}
    - {id: gen8, maker: intel, name: Gen8, integrated: true, module: i915}
    - {id: gen9, maker: intel, name: Gen9, integrated: true, module: i915}
    - {id: gen9.5, maker: intel, name: Gen9.5, integrated: true, module: i915, kernel: "4.7"}
    - {id: gen10, maker: intel, name: Gen10, integrated: true, module: i915}
    - {id: gen11, maker: intel, name: Gen11, integrated: true, module: i915, kernel: "5.2"}
    - {id: gen12lp, maker: intel, name: Gen12, integrated: true, module: i915, kernel: "5.9"}
    - {id: dg1, maker: intel, name: DG1, module: i915, kernel: "6.17"}
    - {id: dg2, maker: intel, name: Alchemist, module: i915, kernel: "6.2"}
    - {id: xe-lpg, maker: intel, name: Xe-LPG, integrated: true, module: i915, kernel: "6.7"}
    - {id: pvc, maker: intel, name: Ponte Vecchio, module: i915}
    - {id: xe2, maker: intel, name: Xe2, module: xe, kernel: "6.12"}
    - {id: xe3, maker: intel, name: Xe3, module: xe, kernel: "6.17"}
    - {id: xe3p, maker: intel, name: Xe3P, module: xe}
    - {id: pre-tesla, maker: nvidia, name: before Tesla, module: nvidia}
    - {id: tesla, maker: nvidia, name: Tesla, module: nvidia, role: nvidia-340, last_branch: "340", open: never}
    - {id: fermi, maker: nvidia, name: Fermi, module: nvidia, role: nvidia-390, last_branch: "390", open: never}
    - {id: kepler, maker: nvidia, name: Kepler, module: nvidia, role: nvidia-470, last_branch: "470", open: never}
    - {id: maxwell, maker: nvidia, name: Maxwell, module: nvidia, role: nvidia-580, last_branch: "580", open: never}
    - {id: pascal, maker: nvidia, name: Pascal, module: nvidia, role: nvidia-580, last_branch: "580", open: never}
    - {id: volta, maker: nvidia, name: Volta, module: nvidia, role: nvidia-580, last_branch: "580", open: never}
    - {id: turing, maker: nvidia, name: Turing, module: nvidia}
    - {id: ampere, maker: nvidia, name: Ampere, module: nvidia}
    - {id: ada, maker: nvidia, name: Ada, module: nvidia}
    - {id: hopper, maker: nvidia, name: Hopper, module: nvidia}
    - {id: blackwell, maker: nvidia, name: Blackwell, module: nvidia, role: nvidia-open, first_branch: "570", open: only}
    - {id: tegra, maker: nvidia, name: Jetson, integrated: true}
    - {id: utgard, maker: arm, name: Mali Utgard, integrated: true, module: lima}
    - {id: mali, maker: arm, name: Mali, integrated: true, module: panfrost}
    - {id: mali-csf, maker: arm, name: Mali CSF, integrated: true, module: panthor}
    - {id: adreno, maker: qualcomm, name: Adreno, integrated: true, module: msm}
    - {id: vc4, maker: broadcom, name: VideoCore IV, integrated: true}
    - {id: v3d, maker: broadcom, name: VideoCore VI or VII, integrated: true, module: v3d}
    - {id: agx, maker: apple, name: Apple silicon, integrated: true, module: asahi}
    - {id: powervr, maker: imagination, name: PowerVR, integrated: true}

# For pasted text and the device tree: the first row that matches a name. Names that stand for
# more than one family, such as GT 730, are left out. Model-labelled.
- table: models
  item: model
  columns: {family: text, integrated: flag, names: pattern}
  rows:
    - {family: virtual, names: '(?i)vmware|SVGA|virtualbox|\bQXL|virtio|bochs|cirrus|hyper-v|parallels|1234:1111|Amazon.com'}
    - {family: bmc, names: '(?i)aspeed|matrox.*G200|hibmc|iBMC'}
    - {family: gpu-pv, names: 'Microsoft (Corporation )?(Basic Render|Device 008e)'}
    - {family: tegra, names: '(?i)jetson|tegra|\borin\b|xavier|nvidia,g[a-z]\d+b'}
    - {family: blackwell, names: '(?i)\bGB[12]\d\d|RTX ?50[5-9]0|blackwell|\bB[12]00\b'}
    - {family: hopper, names: '(?i)\bGH[12]00|\bH[128]00\b'}
    - {family: ada, names: '(?i)\bAD10\d|RTX ?40[5-9]0|\bAda\b|\bL40?S?\b'}
    - {family: ampere, names: '(?i)\bGA10\d|RTX ?30[5-9]0|RTX A\d|\bA(100|800|10|30|40)\b'}
    - {family: turing, names: '(?i)\bTU1\d\d|RTX ?20[6-8]0|GTX ?16[356]0|\bT4\b|Quadro RTX|TITAN RTX'}
    - {family: volta, names: '(?i)\bGV100|\bV100|TITAN V\b'}
    - {family: pascal, names: '(?i)\bGP10\d|GTX? ?10[3-8]0|\bP(4|40|100)\b|Quadro P\d|TITAN Xp'}
    - {family: maxwell, names: '(?i)\bGM[12]0\d|GTX ?(9[5-8]0|750)|\b9[234]0MX?\b|Quadro M\d|Tesla M[46]0'}
    - {family: kepler, names: '(?i)\bGK[12]\d\d|GTX ?(6[5-9]0|7[678]0)\b|GT ?(710|740)\b|Tesla K\d|Quadro K(600|2000|4000|5000)\b'}
    - {family: fermi, names: '(?i)\bGF1\d\d|GTX? ?[45]\d0\b|GT ?610|Tesla [CM]20'}
    - {family: tesla, names: '\b(G[89]\d|GT2[01]\d)M?\b|GeForce ([89][4-8]00|210|GTX 2\d\d)\b'}
    - {family: rdna4, names: '(?i)navi ?4\d|RX ?90[67]0|gfx120\d'}
    - {family: rdna3.5, integrated: true, names: '(?i)strix (halo|point|\[)|krackan|Radeon (8[4-9]0M|80[56]0S)|gfx115\d'}
    - {family: rdna3, integrated: true, names: '(?i)phoenix|hawk.?point|Radeon 7[468]0M|gfx1103'}
    - {family: rdna3, names: '(?i)navi ?3\d|(RX|Radeon) ?7[6-9]00 ?(XT|GRE|$)|RX ?7[6-9]00|W7[5-9]00|gfx110\d'}
    - {family: rdna2, integrated: true, names: '(?i)rembrandt|raphael|van ?gogh|mendocino|granite ridge|Radeon 6[168]0M|gfx103[356]'}
    - {family: rdna2, names: '(?i)navi ?2\d|RX ?6[4-9][05]0|W6[4-8]00|gfx103\d'}
    - {family: rdna1, names: '(?i)navi ?1\d|RX ?5[3-7]00|gfx101\d'}
    - {family: cdna, names: '(?i)arcturus|aldebaran|MI ?[123]\d\d|gfx9(08|0a|4\d|50)'}
    - {family: gcn4, names: '(?i)polaris|ellesmere|baffin|lexa|vega ?m\b|RX ?[45][4-9]0X?\b|WX ?[2-7]100|gfx803'}
    - {family: gcn5, integrated: true, names: '(?i)raven|picasso|renoir|cezanne|lucienne|barcelo|vega ?(3|6|7|8|11)\b|vega 10 graphics|gfx90[29c]|Ryzen \d (PRO )?[2-5]\d00[GUH]'}
    - {family: gcn5, names: '(?i)vega|Radeon (Pro )?VII|MI ?(25|50|60)\b|gfx90[046]'}
    - {family: gcn3, integrated: true, names: '(?i)carrizo|wani|stoney|bristol|gfx8(01|10)'}
    - {family: gcn3, names: '(?i)tonga|fiji|topaz|iceland|R9 ?(285|380|Fury|Nano)|gfx802'}
    - {family: gcn2, integrated: true, names: '(?i)kaveri|kabini|mullins|beema|gfx70[03]'}
    - {family: gcn2, names: '(?i)hawaii|bonaire|grenada|R9 ?[23]90|R7 ?[23]60|HD ?7790|gfx70\d'}
    - {family: terascale3, integrated: true, names: '(?i)trinity|richland|aruba|HD ?[78][3-6]\d0[DG]\b'}
    - {family: gcn1, names: '(?i)tahiti|pitcairn|curacao|verde|oland|hainan|\b(sun|mars) (xt|pro|le|\[)|R9 ?(2[78]0|370)|R[57] ?([23][45]0|370)|HD ?7[789][057]0|gfx60\d'}
    - {family: terascale3, names: '(?i)cayman|HD ?69\d0'}
    - {family: terascale2, names: '(?i)cedar|redwood|juniper|cypress|barts|turks|caicos|thames|seymour|sumo|wrestler|HD ?[56]\d{3}|HD ?7[3-6]\d0'}
    - {family: terascale1, names: '(?i)\bR[VS][678]\d\d|Radeon (HD ?)?[234]\d{3}\b'}
    - {family: xe3, integrated: true, names: '(?i)panther ?lake'}
    - {family: xe2, integrated: true, names: '(?i)lunar ?lake|\b1[34]0V\b|Ultra \d 2\d\dV'}
    - {family: xe2, names: '(?i)battlemage|\bB5[78]0\b|Arc.* B\d\d'}
    - {family: dg2, names: '(?i)\bDG2|\bA[3-7][1-8]0M?\b|alchemist'}
    - {family: dg1, names: '(?i)\bDG1\b|Xe MAX'}
    - {family: xe-lpg, names: '(?i)(meteor|arrow) ?lake|Core.* Ultra \d [12]\d\d[HUK]?\b'}
    - {family: gen11, names: '(?i)(ice|jasper|elkhart) ?lake|Graphics G[147]\b|i[357]-10\d\dG\d|\b[NJ](45|51|6\d)\d\d\b'}
    - {family: gen12lp, names: '(?i)(tiger|rocket|alder|raptor) ?lake|iris.{0,4} xe|UHD (Graphics )?7\d0|i[3579]-1[1-4]\d\d+(?!\d|K?F)|\bN(9[57]|[123][05][05])\b'}
    - {family: gen9.5, names: '(?i)(kaby|coffee|comet|whiskey|gemini|amber) ?lake|HD (Graphics )?P?6\d\d\b|Plus Graphics 6\d\d|i[3579]-([789]|10)\d{3}(?!\d|K?F|X)|\b[NJ][45][01]\d\d\b'}
    - {family: gen9, names: '(?i)(sky|apollo) ?lake|HD (Graphics )?P?5\d\d\b|Iris Graphics 5\d0|i[357]-6[1-7]\d\d|\b[NJ]3[34]\d\d\b'}
    - {family: gen8-atom, names: '(?i)cherry ?(view|trail)|braswell|x[57]-[ZE]8'}
    - {family: gen8, names: '(?i)broadwell|(HD|Iris)( Pro)? (Graphics )?(5[356]|6[012])00|i[357]-5[0-7]\d\d'}
    - {family: gen7.5, names: '(?i)haswell|4th Gen|HD (Graphics )?(4[246]|5[012])00|i[357]-4[0-7]\d\d'}
    - {family: gen7, names: '(?i)ivy ?bridge|3rd Gen|bay ?trail|HD (Graphics )?(25|40)00|i[357]-3[0-7]\d\d'}
    - {family: gen6, names: '(?i)sandy ?bridge|2nd Gen|HD (Graphics )?[23]000|i[357]-2\d{3}'}
    - {family: pre-gen6, names: '(?i)\bGMA\b|ironlake|4 Series Chipset|GM9[46]5|Core Processor Integrated Graphics'}
    - {family: utgard, names: '(?i)mali-?4[05]0'}
    - {family: mali-csf, names: '(?i)valhall-csf|rk3588|mt8196-mali|mali.?G[367][12]\d\b|immortalis'}
    - {family: mali, names: '(?i)mali|\brk3(288|399|56[68]|576)'}
    - {family: adreno, names: '(?i)adreno|kgsl'}
    - {family: v3d, names: '(?i)271[12]-v3d|videocore vi'}
    - {family: vc4, names: '(?i)(bcm2835|vc4)-v3d|videocore iv'}
    - {family: agx, names: '(?i)apple,agx|apple m[12]\b'}
    - {family: powervr, names: '(?i)powervr|img,img'}

# clinfo -l gives a device no type.
- table: device_names
  columns: {kind: text, names: pattern}
  rows:
    - {kind: cpu, names: '(?i)^(pthread|cpu|basic)\b|llvmpipe|\bCPU\b|processor|ryzen|xeon|core\(tm\)|epyc|oclgrind|swiftshader'}
    - {kind: accelerator, names: '(?i)fpga'}

# also: the names under which distributions ship it. external: built outside the kernel tree.
- table: kernel_modules
  columns: {name: text, also: texts, external: flag}
  rows:
    - {name: nvidia, also: nvidia_current nvidia_current_open nvidia_tesla_470 nvidia_tesla nvidia_legacy_390xx, external: true}
    - {name: nvidia_uvm, also: nvidia_current_uvm nvidia_current_open_uvm nvidia_tesla_470_uvm nvidia_tesla_uvm nvidia_legacy_390xx_uvm}
    - {name: nouveau}
    - {name: amdgpu}
    - {name: radeon}
    - {name: fglrx}
    - {name: i915}
    - {name: xe}
    - {name: vfio_pci}
    - {name: panfrost}
    - {name: panthor}
    - {name: mali_kbase}
    - {name: msm}
    - {name: v3d}
    - {name: vc4}
    - {name: asahi}
