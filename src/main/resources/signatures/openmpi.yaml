# The samples are invented from the format of each message.
# Checked against Open MPI 4.1.6 and the sources that follow 5.0, PRRTE 3.0, and older wordings against published logs.
version: 1
stack: Open MPI
log: job
prefixes:
  - '\[?\[{n},{n}\],{rank}\](?=\[)'
  - '\[{n},{n},{rank}\](?=\[)'
  - '\[{host}:{pid}\]'
  - '(?<![^ ])-{60,}'
signatures:
  - id: openib-completion
    event: completion-error
    meaning: A transfer from the first host to the second ended with an error.
    anchor: error polling
    pattern: '(\bfrom {host} (to: {subject.host} )?)?error polling (\w+ )?CQ with status ([A-Z ]+? status number (?<status>\d+)|(?<status>[A-Z][A-Z ]+ ERROR))'
    samples: |
      [[40110,1],17][btl_openib_component.c:3490:handle_wc] from wren03 to: wren12 error polling LP CQ with status RETRY EXCEEDED ERROR status number 12 for wr_id 2c41a80 opcode 128  vendor error 129 qp_idx 3
      => host=wren03; rank=17; status=12; subject.host=wren12
      [0,1,5][btl_openib_component.c:1332:btl_openib_component_progress] from wren03.example.org error polling HP CQ with status WORK REQUEST FLUSHED ERROR status number 5 for wr_id 47012 opcode 0
      => host=wren03.example.org; rank=5; status=5
      error polling LP CQ with status LOCAL PROTOCOL ERROR
      => status=4
  - id: openib-retry-help
    event: completion-error
    meaning: The local host ran out of retries towards the peer host.
    anchor: retry count between two MPI
    pattern: 'The InfiniBand retry count between two MPI'
    set: {status: '12'}
    follow:
      - {anchor: 'Local host:', pattern: 'Local host: {host}'}
      - {anchor: 'Local device:', pattern: 'Local device: {device}'}
      - {anchor: 'Peer host:', pattern: 'Peer host: {subject.host}'}
    within: 60
    samples: |
      The InfiniBand retry count between two MPI processes has been
      exceeded.
        Local host:   wren03
        Local device: mlx4_0
        Peer host:    wren12
      => device=mlx4_0; host=wren03; status=12; subject.host=wren12
  - id: openib-receiver-not-ready-help
    event: completion-error
    meaning: The peer posted no receive buffers in time. The path to it works.
    anchor: receiver not ready" retry
    set: {status: '13'}
    follow:
      - {anchor: 'Local host:', pattern: 'Local host: {host}'}
      - {anchor: 'Local device:', pattern: 'Local device: {device}'}
      - {anchor: 'Peer host:', pattern: 'Peer host: {subject.host}'}
    within: 60
    samples: |
      The OpenFabrics "receiver not ready" retry count on a per-peer
        Local host:   wren03
        Peer host:    wren12
      => host=wren03; status=13; subject.host=wren12
  - id: openib-async-event
    event: async-event
    meaning: The local adapter reported an event.
    anchor: [has reported a network error event, has reported an unknown network error]
    pattern: '(The OpenFabrics stack )?has reported (a|an unknown) network error( event)?'
    follow:
      - {anchor: 'Local host:', pattern: 'Local host: {host}'}
      - {anchor: 'Error number:', pattern: 'Error number: (?<event>\d+)(?= \(IBV_EVENT|$)'}
    within: 12
    samples: |
      The OpenFabrics stack has reported a network error event.  Open MPI
        Local host:        wren12
        MPI process PID:   9001
        Error number:      10 (IBV_EVENT_PORT_ERR)
      => event=10; host=wren12
  - id: openib-memlock
    event: memlock-limit
    meaning: The limit on locked or registered memory is too low for RDMA.
    anchor: [allocate some locked memory, configured to only, failed to register memory, Failed to register memory]
    pattern: '(^|trying to )allocate some locked memory|OpenFabrics subsystem is configured to only|\(openib\) BTL failed to register memory|Failed to register memory region'
    follow:
      - {anchor: ['Local host:', 'Hostname:'], pattern: '(Local host|Hostname): {host}'}
      - {anchor: 'Memlock limit:', pattern: 'Memlock limit: {actual}'}
    within: 25
    samples: |
      allocate some locked memory.
        Local host:    wren03
        Memlock limit: 65536
      => actual=65536; host=wren03
  - id: openib-queue-not-created
    condition: queue-not-created
    meaning: Open MPI could not create a queue, for lack of locked memory or of room on the adapter.
    anchor: [failed to create a queue pair, failed to create an]
    pattern: 'A process failed to create a queue pair|\(openib\) BTL failed to create an'
    follow:
      - {anchor: 'Local host:', pattern: 'Local host: {host}'}
    within: 25
    samples: |
      A process failed to create a queue pair. This usually means either
      Local host:             wren03
      => host=wren03
  - id: openmpi-completion-queue
    event: memlock-limit
    meaning: Open MPI could not create a completion queue. The limit on locked memory is the usual cause.
    anchor: create a completion queue (CQ)
    follow:
      - {anchor: 'Hostname:', pattern: 'Hostname: {host}'}
    samples: |
      Failed to create a completion queue (CQ):
      Hostname: wren03
      => host=wren03
  - id: openib-init-warning
    event: harmless
    condition: openib-passed-over
    meaning: The old openib component cannot or will not use this adapter. If the job runs, UCX carries its traffic.
    anchor: [error initializing an OpenFabrics device, No preset parameters were found, infiniband ports on a device, No OpenFabrics connection schemes, default subnet GID prefix]
    follow:
      - {anchor: ['Local host:', 'Host name:'], pattern: '(Local host|Host name): {host}'}
      - {anchor: ['Local device:', 'Local adapter:', 'Device name:'], pattern: '(Local device|Local adapter|Device name): {device}'}
    samples: |
      WARNING: There was an error initializing an OpenFabrics device.
        Local host:   wren03
        Local device: mlx5_0
      => device=mlx5_0; host=wren03
  - id: openib-no-active-port
    event: no-device
    meaning: Open MPI found no active port on this host, and will use a slower network or fail.
    anchor: [OpenFabrics device found, IB HCA found on host, unable to find any relevant network, No HCAs found, unable to find any HCAs]
    pattern: 'at least (one |non-excluded )+(OpenFabrics device|IB HCA) found( on host .{host})?|unable to find any (relevant network interfaces|HCAs)|No HCAs found'
    follow:
      - {anchor: ['Local host: ', 'Host: '], pattern: '(Local host|Host): {host}'}
    samples: |
      WARNING: There is at least non-excluded one OpenFabrics device found,
      but there are no active ports detected (or Open MPI was unable to use
        Local host: wren12
      => host=wren12
  - id: openib-device-unreadable
    condition: openib-unfit
    meaning: Open MPI could not query the adapter. Its verbs library and the driver may be of different releases.
    anchor: error obtaining device
    pattern: '(\[{host}\]\[\[\S+ )?error obtaining device (attributes|context) for {device}( errno says {reason})?'
    samples: |
      [wren03][[311,1],4][btl_openib_component.c:1600:init_one_device] error obtaining device context for mlx5_1 errno says Permission denied
      => device=mlx5_1; host=wren03; rank=4; reason=Permission denied
  - id: openib-queue-unsupported
    condition: openib-unfit
    anchor: [create an internal queue, receive queue configuration for the]
    follow:
      - {anchor: ['Local host: ', 'Host: '], pattern: '(Local host|Host): {host}'}
    within: 15
    samples: |
      create an internal queue.  This typically indicates a failed
        Local host:  wren03
      => host=wren03
  - id: openib-transports-mixed
    condition: openib-unfit
    anchor: two different OpenFabrics transport types
    follow:
      - {anchor: ['Local host: ', 'Host: '], pattern: '(Local host|Host): {host}'}
    samples: |
      Open MPI detected two different OpenFabrics transport types in the same Infiniband network.
        Local host: wren03
      => host=wren03
  - id: openib-device-unknown
    event: no-device
    meaning: A setting names a device or port that this host lacks.
    anchor: nonexistent OpenFabrics devices/ports
    follow:
      - {anchor: ['Local host: ', 'Host: '], pattern: '(Local host|Host): {host}'}
    samples: |
      WARNING: One or more nonexistent OpenFabrics devices/ports were
        Host: wren03
      => host=wren03
  - id: openmpi-component-missing
    event: no-device
    meaning: Open MPI could not use a transport that it needs. An earlier line may say why.
    anchor:
      - A requested component was not found
      - No components were able to be opened
      - cannot be selected
      - ', but peer '
      - at least one MPI process is unreachable
    pattern: 'A requested component was not found|No components were able to be opened in the (pml|btl|mtl|osc|spml)|PML \w+ cannot be selected|selected pml \w+, but peer .* selected pml|MPI_INIT has failed because at least one MPI process is unreachable'
    samples: |
      [wren03:41200] PML ucx cannot be selected
      => host=wren03
      [wren03:41200] [[311,1],4] selected pml ob1, but peer [[311,1],0] on wren12 selected pml ucx
      => host=wren03
  - id: openmpi-ofi-call-failed
    condition: ofi-no-provider
    anchor: failed an OFI Libfabric library call
    pattern: 'Open MPI failed an OFI Libfabric library call \((?<reason>fi_\w+)'
    follow:
      - {anchor: ['Local host: ', 'Host: '], pattern: '(Local host|Host): {host}'}
    samples: |
      Open MPI failed an OFI Libfabric library call (fi_domain).  This is highly
        Local host: wren03
      => host=wren03; reason=fi_domain
  - id: openmpi-ofi-transfer-failed
    event: peer-timeout
    condition: mpi-over-libfabric-failed
    meaning: A transfer over libfabric failed. FI_LOG_LEVEL=warn shows the status in words.
    anchor: [Error returned from fi_cq_read, '(provider err_code = ']
    pattern: 'Error returned from fi_cq_read(err)?: |fi_cq_readerr: .*\(provider err_code = '
    samples: |
      [wren03:41200] btl_ofi_context.c:440: fi_cq_readerr: Input/output error(5) (provider err_code = 12)
      => host=wren03
  - id: openmpi-wrong-peer
    condition: wrong-interface
    anchor: [received unexpected process identifier, detected an inbound MPI TCP connection]
    pattern: '(_recv_connect_ack\] )?received unexpected process identifier|detected an inbound MPI TCP connection'
    samples: |
      [btl_tcp_endpoint.c:630:mca_btl_tcp_endpoint_recv_connect_ack] received unexpected process identifier: got [[311,1],3] expected [[311,1],9]
      =>
  - id: openmpi-tcp-failed
    condition: tcp-connection-failed
    anchor: [failed to TCP connect to a peer, Unable to find reachable pairing, unable to complete a TCP connection]
    follow:
      - {anchor: ['Local host: ', 'Host: '], pattern: '(Local host|Host): {host}'}
    samples: |
      WARNING: Open MPI failed to TCP connect to a peer MPI process.  This
        Local host: wren03
      => host=wren03
  - id: openmpi-connect-failed
    event: peer-timeout
    condition: tcp-connection-failed
    meaning: Open MPI could not open a TCP connection to its peer.
    anchor: _complete_connect] connect() to
    pattern: '(\[{host}\]\[\S+?)?_complete_connect\] connect\(\) to {subject.address} failed: (?<reason>[A-Z][a-z ]+[a-z])'
    samples: |
      [wren03][[311,1],4][btl_tcp_endpoint.c:630:mca_btl_tcp_endpoint_complete_connect] connect() to 192.0.2.12 failed: No route to host (113)
      => host=wren03; rank=4; reason=No route to host; subject.address=192.0.2.12
  - id: openmpi-interface-invalid
    condition: interface-not-found
    anchor: invalid value was given for btl_tcp_if_
    follow:
      - {anchor: ['Local host: ', 'Host: '], pattern: '(Local host|Host): {host}'}
    samples: |
      WARNING: An invalid value was given for btl_tcp_if_include.  This
        Local host: wren03
      => host=wren03
  - id: openmpi-pmi-unfit
    condition: launcher-does-not-fit
    anchor: [appears to have been direct launched, PMIx_Init failed for the following, in file gds_ds12_lock_pthread.c]
    samples: |
      The application appears to have been direct launched using "srun",
      =>
  - id: openmpi-daemon-not-started
    condition: launcher-cannot-start
    anchor: [was unable to reliably start one, daemon has unexpectedly failed after launch]
    samples: |
      ORTE was unable to reliably start one or more daemons.
      =>
  - id: openmpi-single-copy-forbidden
    condition: shared-memory-unreachable
    anchor: Read -1, expected
    pattern: 'Read -1, expected \d+, errno = (1|38)\b'
    samples: |
      [wren03:41200] Read -1, expected 65536, errno = 1
      => host=wren03
  - id: openmpi-hcoll-failed
    condition: hcoll-failed
    anchor: Hcol library init failed
    samples: |
      [wren03:41200] Error: coll_hcoll_module.c:310 - mca_coll_hcoll_comm_query() Hcol library init failed
      => host=wren03
  - id: openmpi-ucx-without-threads
    condition: ucx-without-threads
    anchor: UCP worker does not support MPI_THREAD
    samples: |
      [wren03:41200] pml_ucx.c:285 Error: UCP worker does not support MPI_THREAD_MULTIPLE
      => host=wren03
  - id: openmpi-ucx-no-memory-events
    event: harmless
    condition: ucx-cannot-watch-memory
    anchor: UCX is unable to handle VM_UNMAP
    samples: |
      [wren03:41200] common_ucx.c:160 Warning: UCX is unable to handle VM_UNMAP event.
      => host=wren03
  - id: openmpi-fork
    event: harmless
    condition: fork-notice
    anchor: [operation involving a call to the]
    samples: |
      A process has executed an operation involving a call to the
      =>
  - id: openmpi-ucx-fallout
    event: fallout
    meaning: Open MPI passes on that UCX failed. The cause stands in an earlier line of UCX.
    anchor:
      - Failed to create UCP worker
      - Failed to resolve UCX endpoint
      - 'Error: ucp_ep_create(proc='
      - Failed to receive UCX worker address
    samples: |
      [wren03:41200] pml_ucx.c:310 Error: Failed to create UCP worker
      => host=wren03
  - id: openmpi-no-route
    event: no-device
    meaning: Two processes share no transport that Open MPI can use.
    anchor: unable to reach each other
    pattern: '(At least one pair of MPI processes are )?unable to reach each other'
    follow:
      - {anchor: 'Process 1 (', pattern: 'Process 1 \S+ is on host: {host}'}
      - {anchor: 'Process 2 (', pattern: 'Process 2 \S+ is on host: {other.host}'}
    samples: |
      At least one pair of MPI processes are unable to reach each other for
        Process 1 ([[40110,1],0]) is on host: wren03
        Process 2 ([[40110,1],8]) is on host: wren12
      => host=wren03; other.host=wren12
  - id: openmpi-daemon-lost
    event: daemon-lost
    meaning: The launcher lost its daemon on that node. This runs over TCP, and involves InfiniBand only through IPoIB.
    anchor: has lost communication with
    pattern: '(ORTE|PRTE|PRRTE) has lost communication with (a remote|its) daemon'
    follow:
      - {anchor: HNP daemon, pattern: 'HNP daemon ?: \S+ on node {host}'}
      - {anchor: ['Remote daemon:', 'hostname:'], pattern: 'Remote daemon: \S+ on node {subject.host}|^hostname: {subject.host}'}
    samples: |
      PRTE has lost communication with a remote daemon.
        HNP daemon   : [prterun-wren01-5120@0,0] on node wren01
        Remote daemon: [prterun-wren01-5120@0,4] on node wren12
      => host=wren01; subject.host=wren12
  - id: openmpi-rank-crashed
    event: program-crashed
    meaning: This process of the program crashed.
    anchor: noticed that
    pattern: '(\w+ )?noticed that (process|job) rank {subject.rank} with PID {n} on node {subject.host} exited on signal (4|7|8|11)\b( \((?<reason>[^)]+))?'
    samples: |
      mpirun noticed that process rank 40 with PID 9001 on node wren12 exited on signal 11 (Segmentation fault).
      => reason=Segmentation fault; subject.host=wren12; subject.rank=40
  # Open MPI 5 breaks its line before the signal.
  - id: openmpi-rank-crashed-next-line
    event: program-crashed
    meaning: A process of the program crashed.
    anchor: [signal 11 (Segm, signal 7 (Bus, signal 8 (Float, signal 4 (Illegal]
    pattern: '^signal (4|7|8|11) \((?<reason>[^)]+)\)\.$'
    samples: |
      signal 11 (Segmentation fault).
      => reason=Segmentation fault
  - id: openmpi-rank-killed
    event: fallout
    meaning: This process was ended by a signal. Signal 9 may come from a lack of memory, and 6 often follows a network error.
    anchor: noticed that
    pattern: '(\w+ )?noticed that (process|job) rank {subject.rank} with PID {n} on node {subject.host} exited on( signal {n}( \((?<reason>[^)]+))?|$)'
    samples: |
      prterun noticed that process rank 40 with PID 9001 on node wren12 exited on signal 9 (Killed).
      => reason=Killed; subject.host=wren12; subject.rank=40
      prterun noticed that process rank 40 with PID 9001 on node wren12 exited on
      => subject.host=wren12; subject.rank=40
  - id: openmpi-signal-crash
    event: program-crashed
    meaning: This process of the program crashed.
    anchor: '] Signal: '
    pattern: '\] Signal: (?<reason>Segmentation fault|Bus error|Floating point exception|Illegal instruction)'
    samples: |
      [wren12:09001] Signal: Segmentation fault (11)
      => host=wren12; reason=Segmentation fault
  - id: openmpi-aborted
    event: fallout
    meaning: The job was aborted after an earlier failure.
    anchor: ['] Signal: ', MPI_ABORT was invoked, has exited due to process rank, Primary job, processes exited with non-zero, 'readv failed', An error occurred in MPI_]
    pattern: '\] Signal: (?<reason>Aborted|Terminated)|MPI_ABORT was invoked on rank {rank}|has exited due to process rank {subject.rank}( with PID {n} on( node {subject.host})?)?|Primary job terminated normally|processes exited with non-zero|readv failed: Connection|\*\*\* An error occurred in MPI_'
    samples: |
      [wren03:41200] Signal: Aborted (6)
      => host=wren03; reason=Aborted
      MPI_ABORT was invoked on rank 3 in communicator MPI_COMM_WORLD
      => rank=3
  - id: openmpi-binding
    event: placement
    meaning: Open MPI reports where a rank runs.
    # From version 5 it is PRRTE's line, which its daemon on the rank's own host writes.
    anchor: [MCW rank, '] Rank ']
    pattern: '\[{subject.host}:\d+\] (MCW rank {subject.rank} |Rank {subject.rank} (bound to|is not bound))'
    samples: |
      [wren12:09000] MCW rank 40 bound to socket 0[core 0[hwt 0]]: [B/././.]
      => host=wren12; subject.host=wren12; subject.rank=40
      [wren12:09000] Rank 40 bound to package[0][core:0]
      => host=wren12; subject.host=wren12; subject.rank=40
  - id: openib-settings
    event: job-fact
    meaning: The job sets the timeout or retry count of the openib component.
    anchor: [btl_openib_ib_timeout, btl_openib_ib_retry_count]
    pattern: '(mca |OMPI_MCA_)btl_openib_ib_(timeout[ =]{timeout}\b(.*btl_openib_ib_retry_count[ =]{retries})?|retry_count[ =]{retries}\b(.*btl_openib_ib_timeout[ =]{timeout})?)'
    samples: |
      + mpirun --mca btl_openib_ib_timeout 22 --mca btl_openib_ib_retry_count 7 ./solve
      => retries=7; timeout=22
  - id: openmpi-version
    event: job-fact
    meaning: The version of Open MPI.
    anchor: ['(Open MPI) ', 'Open MPI v']
    pattern: '^mpi\w+ \(Open MPI\) {version}|Open MPI v{version}, package'
    samples: |
      mpirun (Open MPI) 4.1.6
      => version=4.1.6
  - id: openib-passed-over-again
    event: harmless
    condition: openib-passed-over
    meaning: The old openib component did not use an adapter. Run with --mca pml ucx --mca btl ^openib.
    anchor: [/ no device params found, / no cpcs for port, / error in device init, / ib port not selected]
    samples: |
      [wren01:05120] 7 more processes have sent help message help-mpi-btl-openib-cpc-base.txt / no cpcs for port
      => host=wren01
  - id: openmpi-routine
    event: none
    anchor: [sent help message, base_help_aggregate, Process received signal, End of error message]
    samples: |
      [wren01:05120] 7 more processes have sent help message help-mpi-btl-openib.txt / of error event
      =>
  - id: openib-routine
    event: none
    meaning: Verbose output of the openib component.
    anchor: btl_openib
    pattern: 'btl_openib\w*\.c:\d+:\w+\] (?!from |.*(?i:error|fail|not |can.t|couldn.t|unable|invalid|exceeded|time(d )?out))\w'
    samples: |
      [[311,1],4][btl_openib_component.c:700:init_one_port] looking for mlx5_2:1 GID index 1
      =>
  - id: openib-other-error
    event: not-understood
    meaning: Open MPI's InfiniBand component logged an error that ibtriage does not know.
    anchor: btl_openib
    pattern: 'btl_openib\w*\.c:\d+:\w+\] (?!from \S+( to: \S+)?$){reason}'
    samples: |
      [[311,1],4][btl_openib.c:230:adjust_cq] cannot resize completion queue, error: 22
      => rank=4; reason=cannot resize completion queue, error: #
