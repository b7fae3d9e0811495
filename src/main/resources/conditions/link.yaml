# A link with errors, drops or a reduced rate: confirm, save the evidence, then change one thing at a time.
steps:
  fetch-history:
    kind: inspect
    do: Fetch the counters of that time, if you run Prometheus
    text: >-
      Today's totals do not say when they rose. Put in your server's name, and analyse the answer with this input.
      With UFM, add its sysdump instead.
    on: any host that reaches Prometheus
    run: >-
      curl -G http://PROMETHEUS:9090/api/v1/query_range -d {history-window}
      --data-urlencode 'query={__name__=~"(node_)?infiniband_.*(error|down).*|node_uname_info"}' -o counters.json
  see-whether-errors-rise:
    - do: See whether it is still happening
      only: link-addressable
      text: &twice
        - {only: link-drops, text: 'Run this twice, ten minutes apart, while jobs run. If LinkDownedCounter rises, go on.'}
        - Run this twice, ten minutes apart, while jobs run. If SymbolErrorCounter or PortRcvErrors rises, go on.
      also: &cautions
        - {only: counter-full, text: 'One counter is already full and cannot rise, so its standing still proves nothing.'}
        - Do not clear the counters.
        - &send-back
          If someone else is to judge it, send back the bundle that "ibtriage-collect --link {collector-link}" writes.
      on: fabric
      root: true
      run: '{perfquery-both-ends}'
    - do: See whether it is still happening
      unless: [link-addressable, at-a-host]
      text: *twice
      also: *cautions
      on: fabric
      root: true
      run: ibqueryerrors --skip-sl -r
    - do: Find the port, and see whether it is still happening
      only: at-a-host
      unless: link-addressable
      text: >-
        Run this twice, ten minutes apart. The port whose link_downed or symbol_error is above zero, and rises, is the
        one.
      on: host
      run: ibstat; grep -H . /sys/class/infiniband/*/ports/*/counters/{link_downed,symbol_error}
  see-port-state:
    - do: See what the port says now
      text: &polling >-
        Polling means that no partner answers: a loose cable, or a far end without power. Disabled means that someone
        switched the port off.
      also: *send-back
      on: fabric
      root: true
      run: ibportstate {port-address} query
    - {do: See what the port says now, unless: link-addressable, text: *polling, also: *send-back, on: host, root: true, run: ibstatus}
  see-allowed-rates:
    - do: See what the port is allowed to do
      text: &allowed >-
        The allowed widths are in LinkWidthEnabled. The allowed speeds are in LinkSpeedEnabled up to QDR, in
        LinkSpeedExtEnabled from FDR to NDR, and in LinkSpeedExtEnabled2 for XDR. If the wanted value is missing from
        its field, the port was limited by a setting, and no cable will help. Also check that the cable is rated for
        that speed.
      also: *send-back
      on: fabric
      root: true
      run: ibportstate {port-address} query
    - {do: See what the port is allowed to do, unless: link-addressable, text: *allowed, also: *send-back, on: host, root: true, run: ibstatus}
  prepare-the-swaps:
    - {use: save-cable-data, unless: [suspects-switch-port, suspects-adapter, suspects-board]}
    - {use: drain-host, only: still-happening, unless: suspects-board}

conditions:
  - id: link-errors
    narrower:
      - {unless: shows-bit-errors, condition: cable-module-alarm}
    title:
      - {only: shows-flapping, text: '{link} corrupts packets and keeps dropping{and-jobs-failed}'}
      - {only: shows-slow-link, text: '{link} corrupts packets and runs too slowly{and-jobs-failed}'}
      - '{link} corrupts packets, which are sent again{and-jobs-failed}'
    means: The signal on a link is too poor to be read, so packets are lost and sent again.
    summary:
      - {only: at-a-switch, text: 'Find the port from its counters, then start with its cable.'}
      - only: suspects-switch-port
        text: A new cable did not help, so suspect the switch's port. Do not buy another cable.
      - only: suspects-adapter
        text: A new cable and another switch port did not help, so suspect the adapter. Do not buy another cable.
      - only: [suspects-board, at-a-host]
        text: The swaps did not help, so suspect the slot, board, power or cooling of {host}. Do not buy another cable.
      - only: suspects-board
        text: The swaps did not help, so suspect the slot, board, power or cooling. Do not buy another cable.
      - only: shows-link-is-down
        text: Check that the cable is plugged in at both ends, and that the far end is on.
      - {only: tried-cable-reseated, text: Replace its cable.}
      - Start with its cable, but take the readings first.
    first:
      - use: fetch-history
      - {use: see-port-state, only: shows-link-is-down, unless: suspects-board}
      - {use: see-whether-errors-rise, unless: [shows-link-is-down, still-happening, suspects-board]}
      - use: prepare-the-swaps
    explanations:
      - what: A plug is dirty or loose.
        unless: [tried-cable-reseated, tried-cable-replaced, suspects-board]
        fix: {use: reseat-cable}
      - what: The cable or one of its modules is bad.
        unless: suspects-board
        fix:
          kind: repair
          repair: cable-replaced
          do:
            - {only: tried-cable-reseated, text: Fit a known-good cable}
            - If the fault stays, fit a known-good cable
          text: >-
            Run load and compare the counters again. If the fault is gone, it was the cable: label it and keep it for
            the vendor.
          also: "Pulling the switch's module also cuts off {also-cut-off}."
          on: rack
      - what: The switch's port is bad.
        unless: suspects-board
        fix:
          kind: repair
          repair: switch-port-changed
          do:
            - {only: tried-cable-replaced, text: Move the cable to a free switch port}
            - If it stays even then, move the cable to a free switch port
          text:
            - {only: at-a-host, text: "If the fault is gone, the old port is bad: block it and tell the switch's vendor."}
            - Move one end at a time. The end whose move ends the fault was on a bad port.
          on: rack
      - what: The adapter is bad.
        only: at-a-host
        unless: suspects-board
        fix:
          kind: repair
          repair: adapter-swapped
          do: If it still stays, swap the adapter of {host}
          text: The host must be off. If the fault stays with another adapter, suspect the slot, board, power or cooling.
          on: rack
      - what: The host's slot, board, power or cooling is at fault.
        only: [suspects-board, at-a-host]
        check:
          do: Look for a restart, heat or a power dip
          text: >-
            Read the board's event log for entries {around-the-time}. Then read the sensors during a job, here and on a
            good node.
          on: host
          root: true
          run: last -x reboot; ipmitool sel elist; ipmitool sensor list
        fix:
          - kind: repair
            repair: slot-changed
            do: Move the adapter to another slot
            text: The host must be off. If the fault is gone, the slot or its riser is bad.
            on: rack
          - kind: repair
            do: Let {host} and a good node change places
            text: >-
              Both must be off. If the fault follows the node, repair or retire its board; if it stays with the bay,
              check the bay's power and airflow. Test with real jobs, for longer than the node has ever lasted.
            on: rack
      - what: The board, power or cooling of one of the two switches is at fault.
        only: suspects-board
        unless: at-a-host
        check:
          do: Read the logs and sensors of both switches
          text: Look for heat, fans and power {around-the-time}.
          on: on each switch's console
          run: show log; show temperature; show power
        fix:
          kind: escalate
          do: Ask the vendor to replace the switch or its line card
          text: Attach the output of ibtriage ticket.
    repaired-when:
      - only: shows-link-is-down
        text: &full-rate iblinkinfo shows the link Active at its full rate, and it is still so after an hour under load.
      - only: shows-flapping
        text: &no-drops >-
          LinkDownedCounter and the error counters stand still at both ends under load, for longer than the longest
          quiet spell so far.
      - >-
        SymbolErrorCounter and PortRcvErrors stand still at both ends for an hour, while PortRcvData rises in
        perfquery -x.
    test:
      - only: suspects-board
        text: Let it change places with a good one, and see which of the two the fault follows.
      - 'Change one thing at a time, and run load after each: the part whose change ends the fault was the faulty one.'
    source: rdma-core, the manuals of perfquery and ibportstate

  - id: cable-module-alarm
    like: link-errors
    title: '{link} has a failing cable module{and-jobs-failed}'
    means: The module in a cable's plug reports heat, power or light outside its limits.

  - id: link-dropped
    like: link-errors
    narrower:
      - {only: shows-link-is-down, condition: link-down}
      - {only: shows-flapping, condition: link-flapping}
      # Beside a failed job, the traps of a single drop are enough for an incident.
      - {only: shows-link-traps, unless: job, condition: link-flapping}
    title: '{link} dropped{and-jobs-failed}'
    means: A link went down and came back. Transfers that it carried may have run out of retries meanwhile.
    repaired-when: *no-drops

  - id: link-flapping
    like: link-dropped
    title: '{link} keeps dropping{and-jobs-failed}'
    means: A link goes down and comes back again and again, more often than restarts explain.

  - id: link-down
    like: link-errors
    title: '{link} is down{and-jobs-failed}'
    means: A port that should have a link has none.
    repaired-when: *full-rate

  - id: link-slow
    like: link-errors
    title: '{link} runs slower than it should'
    means: A link came up with fewer lanes or a lower speed than its ports can do.
    first:
      - {use: see-allowed-rates, unless: suspects-board}
      - use: prepare-the-swaps
    repaired-when: *full-rate

  - id: failures-cross-one-link
    like: link-errors
    title: ['the failed transfers of {jobs} cross {link}', 'the failed transfers cross {link}']
    means: The routes of the failed transfers share one link, though the input shows no error on it.

  - id: errors-from-upstream
    title:
      - {only: whole-fabric, text: a link that was not seen corrupts packets on their way}
      - a link that was not seen corrupts packets on their way through {part}
    means: Packets arrive already marked as damaged. The port that counts them is sound.
    summary: Find the link that does the damage; leave the cables of the ports that count it alone.
    explanations:
      - what: A link earlier on their way has bit errors.
        check:
          do: Read the counters of the whole fabric, and analyse them with this input
          text: The source is a port with PortRcvErrors or SymbolErrorCounter, on the way to the ports named here.
          on: fabric
          root: true
          run: ibnetdiscover > ibnetdiscover.txt; ibqueryerrors --skip-sl -r > ibqueryerrors.txt
    repaired-when: PortRcvRemotePhysicalErrors stands still under load.
    test: The counters of the links further up.
    source: rdma-core, the manual of ibqueryerrors
