# A clue states facts when a pasted line matches. The first clue to state a fact wins.

# os-release, lsb_release, uname, and the "OS:" lines of issue templates and system summaries.
- {clue: '^ID="?(?<id>[a-z][\w.-]*)"?$', facts: {system: {distro: "{id}"}}}
- {clue: '^ID_LIKE="?(?<ids>[a-z ]+)', facts: {system: {distro_like: "{ids}"}}}
- {clue: '^(?:VERSION_ID|DISTRIB_RELEASE)="?(?<release>[\d.]+)', facts: {system: {release: "{release}"}}}
- {clue: '^(?:UBUNTU_CODENAME=|DEBIAN_CODENAME=)(?<name>\w+)', facts: {system: {codename: "{name}"}}}
- {clue: '^(?:VERSION_CODENAME=|DISTRIB_CODENAME=|Codename: )(?<name>\w+)', facts: {system: {codename: "{name}"}}}
- {clue: '^PRETTY_NAME="(?<name>[^"]+)', facts: {system: {name: "{name}"}}}
- clue: '(?i)com\.termux|\btermux\b|^(?:OS|System): Android|CANNOT LINK EXECUTABLE|\$PREFIX/etc/OpenCL| aarch64 Android'
  facts: {system: {distro: termux, android: true}}
- clue: '(?i)silverblue|kinoite|bazzite|rpm-ostree'
  facts: {system: {distro: fedora, immutable: true}}
- clue: '(?i)(?:\bOS|distro\w*|distribution|system|description|platform|host os)[ :=|"]+[^\n]{0,30}?\b[klx]?(?<id>ubuntu|debian|fedora|centos|rhel|rocky|almalinux|arch|manjaro|endeavouros|cachyos|gentoo|void|nixos|alpine|opensuse|kali|steamos|pop|raspbian)(?:!_?OS|\b)(?:[ /,]+(?:GNU/|Linux|release|server|stream|desktop))*(?:[ ,]+(?<release>\d\d?(?:\.\d\d)?)(?!\.\d{1,2}\.\d+-))?'
  facts: {system: {distro: "{id}", release: "{release}"}}
- {clue: '(?i)\b(?:linux ?)?mint 22', facts: {system: {distro: linuxmint, codename: noble}}}
- {clue: '(?i)\b(?:linux ?)?mint 21', facts: {system: {distro: linuxmint, codename: jammy}}}
- {clue: '(?i)\blinux ?mint\b', facts: {system: {distro: linuxmint}}}
- {clue: '(?i)^OS: .*(?:dietpi|armbian|raspberry pi os|proxmox)', facts: {system: {distro: debian}}}
- {clue: '(?i)\b[klx]?ubuntu[ :]?(?<release>\d\d\.(?:04|10))', facts: {system: {distro: ubuntu, release: "{release}"}}}
- {clue: '\d\.fc(?<release>\d\d)\.', facts: {system: {distro: fedora, release: "{release}"}}}
- {clue: '\d\.el(?<release>\d\d?)[._]', facts: {system: {distro: rhel, release: "{release}"}}}
- {clue: '\d-(?:arch|zen)\d|\bArch Linux|\bpacman -', facts: {system: {distro: arch}}}
- {clue: '/nix/store/|\bNixOS\b', facts: {system: {distro: nixos}}}
- {clue: '\d-\d+-generic\b|-Ubuntu SMP|\dubuntu\d', facts: {system: {distro: ubuntu}}}
- {clue: '[+~]deb(?<release>1\d)u?|\bDebian (?:GNU/Linux )?(?<release>1\d)\b', facts: {system: {distro: debian, release: "{release}"}}}
- {clue: '\d-\d+-amd64\b|\bDebian [Ss]id', facts: {system: {distro: debian}}}
- clue: '(?i)^(?:[-*] )?(?:OS|environment|system|platform|distro\w*)\b.*\bWSL|microsoft-standard|/usr/lib/wsl|/dev/dxg'
  facts: {system: {kernel: microsoft-standard-WSL2}}
- clue: ['^Linux (?:\S+ |version )?(?<release>\d\.\d+\.\d\S*)', '(?i)\bkernel(?: version| release)?[:|] (?:Linux )?v?(?<release>\d\.\d+[\w.+-]*)',
         '^(?<release>\d\.\d+\.\d+-\S*(?:generic|amd64|x86_64|arch\d\S*|WSL2))$', '/lib/modules/(?<release>\d\.\d+[\w.+-]*)',
         '(?i)^OS: .*?(?:\b(?:kernel|linux) (?<release>[3-9]\.\d+[\w.+-]*)|\b(?<release>[3-9]\.\d+[\w.+-]*) kernel)']
  facts: {system: {kernel: "{release}"}}
- {clue: '^(?:Linux .* )?(?<arch>x86_64|aarch64|armv7l|i686)(?: GNU/Linux| Android)?$', facts: {system: {arch: "{arch}"}}}
- {clue: '(?i)^(?:[-*] )?(?:CPU|processor|model name) ?: (?:Info: )?(?<model>.{3,80})', facts: {system: {cpu: "{model}"}}}
- {clue: '(?i)(?<board>raspberry pi \d\w*|jetson \w+)', facts: {system: {board: "{board}"}}}
- {clue: '^virtual memory \(kbytes, -v\) (?<limit>\d+)', facts: {system: {address_space_kb: "{limit}"}}}
- {clue: '^SecureBoot enabled|Secure boot enabled', facts: {kernel: {secure_boot: true}}}

# Containers and sandboxes.
- {clue: '(?i)^environment: .*\b(?:ana|mini)?(?:conda|mamba)', facts: {variables: {name: CONDA_PREFIX}}}
- {clue: '(?:-e|--env)[ =](?<name>NVIDIA_DRIVER_CAPABILITIES|RUSTICL_ENABLE)=(?<value>[\w,]+)', facts: {variables: {name: "{name}", value: "{value}"}}}
- clue: ['(?i)^environment: .*(?<kind>docker|podman|kubernetes|apptainer|lxc)', '^(?:sudo )?(?<kind>docker|podman) (?:run|exec)\b']
  facts: {system: {container: "{kind}"}}
- {clue: '(?i)^environment: .*singularity|^(?:Singularity|Apptainer)>|^(?:singularity|apptainer) (?:exec|run|shell)', facts: {system: {container: apptainer}}}
- {clue: '(?i)^environment: .*container|^FROM \S+:\S+$|root@[0-9a-f]{12}\b', facts: {system: {container: docker}}}
- clue: '^flatpak run (?:--\S+ )*(?<app>\w+\.[\w.]+)'
  facts: {system: {sandbox: flatpak, sandbox_app: "{app}"}}
- {clue: '(?i)^environment: .*flatpak|/usr/lib/[\w-]+/GL/|/\.var/app/', facts: {system: {sandbox: flatpak}}}
- {clue: '(?i)^environment: .*\bsnap|^snap run |^/snap/(?!bin$)|profile="snap\.', facts: {system: {sandbox: snap}}}
