# What each cause is called beside a part (words) and in a ticket (subject), and what a ticket asks of the vendor.
# Of several subjects or requests the first that applies is taken. "like" takes the requests of an earlier cause.
# "conditions" holds beginnings of ids, and {finding} stands for the sentence that names the part.
causes:
  - cause: link-errors
    words: bit errors
    subject:
      - {conditions: [cable-module-too-hot], text: Cable module too hot}
      - {conditions: [cable-module], text: Cable module alarm}
      - {conditions: [failures-cross-one-link], text: Failed transfers}
      - Receive errors
    request:
      - conditions: [speed-limited-by-setting]
        text: please confirm the setting that limits this link, and its correct value.
      - conditions: [speed-limited-by-cable]
        text: please say which cable gives this link its full speed.
      - conditions: [uplinks-missing]
        text: please help us find why these uplinks have no link, and send what must be replaced if it is covered.
      - tried: cable-replaced
        text: a new cable did not cure it; please say which part to service next, and send it if it is covered.
      - conditions: [cable-module-too-hot]
        text: please confirm whether the module or its cooling is at fault, and send a module if it is covered.
      - at-a-link: true
        text: please confirm whether to replace the cable or service a port, and send a cable if it is covered.
      - please confirm which part to service, and send it if it is covered.
  - cause: link-down
    words: a dropped link
    subject: Link loss
    like: link-errors
  - cause: link-degraded
    words: a slow link
    subject: Reduced width or speed
    like: link-errors
  - cause: host-down
    words: a crash or restart
    subject: Host stopped
    request: please help us find why the host stopped, and say which part to service.
  - cause: adapter-fault
    words: a fault of the adapter
    subject: Adapter fault
    request:
      - tried: adapter-swapped
        text: another adapter did not cure it; please advise on the slot, board, power and cooling.
      - please confirm whether the adapter needs other firmware or must be replaced, and send one if it is covered.
  - cause: pcie
    words: a fault of the PCIe bus
    subject: PCIe fault
    request: please confirm whether the slot, the riser, the board or the adapter needs service.
  - cause: switch-fault
    words: a fault of the switch
    subject: Switch fault
    request:
      - conditions: [switch-reloaded]
        text: please note that we ordered this reload ourselves; no part is needed.
      - tried: power-supply-replaced
        conditions: [switch-power-supply-failed]
        text: please say what to service next, since a new power supply did not cure it. {finding}
      - tried: fan-replaced
        conditions: [switch-fan-failed]
        text: please say what to service next, since a new fan did not cure it. {finding}
      - tried: module-replaced
        conditions: [switch-board-failed, switch-module-keeps-failing]
        text: please say what to service next, since a new module did not cure it. {finding}
      - conditions: [switch-power-supply-failed, switch-fan-failed, switch-board-failed, switch-module-keeps-failing]
        text: please send a replacement for this part, if it is covered. {finding}
      - please confirm which part of the switch has failed, and send a replacement if it is covered.
  - cause: subnet-manager
    words: a fault of the subnet manager
    subject: Subnet manager problem
    request: please help us get one stable master subnet manager.
  - cause: routing
    words: wrong routes
    subject: Routing problem
    request: please review the routing, and say which setting or cabling to change.
  - cause: congestion
    words: congestion
    subject: Congestion
    request: please confirm the root of the congestion, and say how to relieve it.
  - cause: configuration
    words: a wrong setting
    subject: Configuration problem
    request: please confirm the setting that is at fault, and its correct value.
  - cause: application
    words: a process that died
    subject: Application failure
    request: please help us find the fault in the program or its communication library.
  - cause: peer-unreachable
    words: a fault that left no trace
    subject: Transport retries exceeded
    request: please help us find why transfers got no answer, and say what else we should collect.
  - cause: gpu-fault
    words: a fault of a GPU
    subject: GPU fault
    request: please confirm whether the GPU or its board needs service.
  - cause: software
    words: a fault of a driver or library
    subject: Driver or library fault
    request: please say which versions or which fix to install.
  - cause: job-hang
    words: a job that stopped making progress
    subject: Job hang
    request: please help us find why the job stopped making progress.
  - cause: slow-transfer
    words: a slow part
    subject: Low bandwidth
    request: please help us find why this part is slower than its like.
  - cause: repeat-offender
    words: a part on which jobs keep failing
    subject: Repeated job failures
    request: please help us find why jobs keep failing on this part.
  - cause: cabling
    words: a cable in the wrong port
    subject: Cabling error
    request: please confirm how these ports should be cabled.
