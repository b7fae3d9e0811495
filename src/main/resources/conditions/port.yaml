# What the state of a port, its settings and its cable's module say together.
conditions:
  - id: port-finds-no-partner
    like: link-down
    means: The port is Polling, so it hears nothing from the far end, and nothing shows that it ever had a link.
    summary: >-
      Check the cable at both ends, and that the far end is on and set to InfiniBand. A subnet manager cannot help before
      the state is LinkUp.
    first:
      - &ask-the-firmware
        do: Ask the adapter why there is no link
        text: Its Recommendation tells an unplugged or unsupported cable from a silent far end. ConnectX-3 and older cannot say.
        on: host
        root: true
        run: &mlxlink ['mlxlink -d {pci} -m', 'mlxlink -d {device} -m', mlxlink -d DEVICE -m]
    explanations:
      - what: The cable is loose or in another port, or the far end is off.
        fix:
          kind: repair
          repair: cable-reseated
          do: Reseat the cable, and check the far end
          text: It must be on and enabled, and run InfiniBand too (LINK_TYPE in mlxconfig). An Ethernet switch gives no link.
          on: rack
      - &cable-of-another-type
        what: The cable is bad, or is not made for InfiniBand at this speed.
        fix:
          kind: repair
          repair: cable-replaced
          do: Try a known-good cable that is rated for InfiniBand at this speed, and another switch port
          text: If the two ends are several generations apart, check that they share a speed, and update the firmware of both.
          on: rack
    source: mstflint 4.36, mlxlink

  - id: link-does-not-train
    like: port-finds-no-partner
    title: '{link} does not finish its training{and-jobs-failed}'
    means: The two ends hear each other, but cannot agree on a speed or get a clean signal.
    summary: Reseat the cable, then try another. If that does not help, reset the port and update the firmware of both ends.
    first: []
    explanations:
      - what: A plug is loose or dirty.
        fix: {kind: repair, repair: cable-reseated, do: Reseat the cable at both ends, on: rack}
      - *cable-of-another-type
      - what: The port is stuck.
        fix:
          kind: repair
          repair: host-rebooted
          do: Reset the port
          text: Reset the switch's end with ibportstate, or switch the host off and on.
          on: console

  - id: port-disabled
    like: link-down
    title: '{link} is switched off{and-jobs-failed}'
    means: The physical state is Disabled, so the port does not even look for a partner.
    summary: Find out whether a person or the firmware switched the port off, and enable it again.
    first: []
    explanations:
      - what: The firmware switched it off, because the module is missing, too hot, unsupported or short of power.
        check:
          do: Ask the adapter why the port is off
          text: If it names the cable or its module, reseat or replace that. dmesg shows the same as a "Port module event".
          on: host
          root: true
          run: *mlxlink
      - what: Someone disabled it, perhaps to fence off a bad link.
        fix:
          kind: configure
          do: If it was closed by command and is needed, enable it
          text: Run "ibportstate -C DEVICE -P PORT -D 0 PORT enable" on the host itself. A reboot does so too.
          on: host
          root: true
    source: rdma-core 64, the manual of ibportstate

  - id: ethernet-port-down
    like: link-down
    title: '{link} is down, and its port is set to Ethernet{and-jobs-failed}'
    means: An Ethernet port is down while its interface is down, and never links to an InfiniBand switch.
    summary: If it should run InfiniBand, change the port's mode. For RoCE, bring its interface up and check the cable.
    first: []
    explanations:
      - what: The port is in the wrong mode.
        fix:
          kind: configure
          do: If it is cabled to InfiniBand, set the port's mode
          text: Run "mlxconfig -d DEVICE set LINK_TYPE_P1=1", with P2 for the second port, and reboot. 2 is Ethernet.
          on: host
          root: true
      - what: Its interface is down.
        check:
          do: For RoCE, see whether its interface is up
          text: If it lacks UP, run "ip link set INTERFACE up" and give it an address. NO-CARRIER points to the cable or the switch.
          on: host
          run: rdma link; ip -br link
      - what: The cable is loose, or speed and FEC differ from the switch's.
        check: *ask-the-firmware
    repaired-when: ibstat shows the port Active, with the link layer that you want.
    source: Linux 6.12, infiniband/hw/mlx5/main.c; mstflint 4.36, mlxconfig

  - id: speed-limited-by-cable
    like: link-slow
    title: '{link} runs at the highest speed that its cable allows'
    means: The cable declares no faster InfiniBand speed. Cables for Ethernet often declare only SDR.
    summary: Fit a cable that is rated for the wanted InfiniBand speed. This one is of the wrong type, and need not be damaged.
    first:
      - do: Read the cable's part number and speeds
        text: Compare Supported Cable Speed with Enabled Link Speed. The link needs the wanted speed in both.
        on: host
        root: true
        run: *mlxlink
    explanations:
      - what: The cable is made for Ethernet or for an older generation.
        fix:
          kind: repair
          repair: cable-replaced
          do: Fit a cable that is rated for the wanted speed
          text: The release notes of the adapter's firmware list the supported ones.
          on: rack
    source: mstflint 4.36, mlxlink

  - id: speed-limited-by-setting
    like: link-slow
    title: '{link} is held below its rate by a setting'
    means: The port runs at the best width or speed that is enabled, and supports more. Another cable will not help.
    summary: Enable the full width and speed at both ends, and reset the link. Another cable will not help.
    first:
      - use: see-allowed-rates
    explanations:
      - what: It was limited by hand.
        fix:
          kind: configure
          do: Enable all widths and speeds again
          text: Use ibportstate with speed, espeed and width, or mlxlink with --speeds. The link takes them when it is reset.
          on: fabric
          root: true
      - what: The subnet manager limits it.
        check:
          do: Look for a limit in the subnet manager
          text: It sets the force_link values again at each sweep.
          on: manager
          root: true
          run: grep -rs ^force_link /etc/opensm /etc/rdma/opensm.conf
    source: rdma-core 64, the manual of ibportstate; OpenSM 3.3.24, its options

  - id: cable-not-accepted
    like: link-down
    finding: link-is-down
    cause: link-down
    title: '{adapter} does not accept its cable or module'
    means: The firmware does not know the module, or the module does not offer the protocol and speed that the port is set to.
    summary: Use a cable that is supported for this adapter, protocol and speed, or update the firmware.
    first: []
    explanations:
      - what: The module is made for the other protocol or another speed, or is not on the vendor's list.
        check:
          do: Read the module's type
          text: Compare its speeds with the port's, and its protocol with the port's mode (LINK_TYPE in mlxconfig).
          on: host
          root: true
          run: *mlxlink
        fix:
          kind: repair
          repair: cable-replaced
          do: Reseat it, then fit a supported cable
          text: The release notes of the adapter's firmware list them.
          on: rack
      - what: The firmware is older than the module.
        fix: {kind: repair, repair: firmware-updated, do: Update the adapter's firmware, on: host, root: true}
    source: Linux 6.12, mlx5/core/events.c; mstflint 4.36, the register PDDR

  - id: cable-module-too-hot
    like: cable-module-alarm
    title: the cable module of {adapter} is too hot{and-jobs-failed}
    means: An optical module heats its cage, and the adapter switches it off above its limit.
    summary: Get more air to the adapter's cage, or use a passive copper cable.
    first: []
    explanations:
      - what: Too little air passes the cage.
        check:
          do: Read the module's temperature
          text: Compare it with its limit, which is often 70 °C, and with a good host.
          on: host
          root: true
          run: *mlxlink
        fix:
          kind: repair
          do: Raise the fans' speed, and clear the airflow
          text: >-
            Look for a blocked inlet, a missing air baffle or a quiet fan profile. A desktop case seldom cools such a
            card; a passive copper cable makes no heat.
          on: rack
      - what: The module is bad.
        fix: {kind: repair, repair: cable-replaced, do: 'If only this module runs hot, replace it', on: rack}
    repaired-when: The module stays below its limit under load, and the link stays up.
    source: Linux 6.12, mlx5/core/events.c

  - id: cable-module-lacks-power
    like: adapter-heat-or-power
    title: '{adapter} has too little power for its cable module'
    means: The module needs more power than the port or the slot declares, so the adapter keeps it off.
    summary: Use a slot that declares 75 W, or a module that needs less. Passive copper needs none.
    first: []
    explanations:
      - what: The slot declares too little power, or none.
        check:
          do: Read what the slot declares
          text: A BIOS update often corrects the value. Some cards also need their auxiliary power cable.
          on: host
          root: true
          run: lspci -vv | grep -E '^[0-9a-f]|PowerLimit' | grep -B 1 PowerLimit
        fix: {kind: repair, repair: slot-changed, do: Move the adapter to a slot with 75 W, on: rack}
      - what: The module is of a higher power class than the port allows.
        fix: {kind: repair, repair: cable-replaced, do: 'Fit a module of a lower power class, or passive copper', on: rack}
    repaired-when: The link comes up, and dmesg shows no module error.
    source: Linux 6.12, mlx5/core/events.c; mstflint 4.36, the register PDDR

  - id: health-check-misses-port
    finding: link-is-down
    title: the node health check finds no InfiniBand port as it expects one{on-host}
    means: NHC wants a port that is Active and LinkUp at exactly the configured rate. It does not say which of these is missing.
    summary: See with ibstat whether the port is down, waits for the subnet manager, or runs at another rate than NHC expects.
    first:
      - do: Read the port's state and rate
        text: >-
          Down: reseat or replace the cable. Initializing: check the subnet manager. A lower rate: reseat the cable, then
          replace it. No device: the driver did not load.
        on: host
        run: ibstat
    explanations:
      - what: The check does not fit the host, or ran before the link was up.
        check:
          do: If the port is sound, correct the check
          text: >-
            The rate must equal the port's, and a device is written with its port, as in mlx5_0:1. Just after a boot, the
            port may not have been Active yet.
          on: host
          run: grep check_hw_ib /etc/nhc/nhc.conf; grep . /sys/class/infiniband/*/ports/*/rate
    repaired-when: nhc ends without an error.
    source: LBNL NHC 1.4.3, lbnl_hw.nhc

  - id: ethernet-link-errors
    like: link-errors
    first:
      - kind: inspect
        do: See whether it is still happening
        text: >-
          Run this twice, ten minutes apart, under load. If rx_crc_errors_phy or rx_symbol_err_phy rises, go on. Also
          check that both ends use the same FEC.
        on: host
        run: ['ethtool -S {netdev} | grep _phy; ethtool --show-fec {netdev}', ethtool -S INTERFACE | grep _phy]
    repaired-when: rx_crc_errors_phy and rx_symbol_err_phy stand still for an hour under load.
    source: Linux 6.12, mlx5/core/en_stats.c
