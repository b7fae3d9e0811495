"""Seeded, made-up syslog of 256 hosts: an ordinary one, and an error storm."""

from __future__ import annotations

import random
import time
from pathlib import Path

START = 1740960000
HOSTS = 256
# Lines are drawn from a pool, which is quick. It is far larger than gzip's window, so the log packs as real ones do.
POOL = 200_000
FAULTS_IN_ORDINARY_LOG = 0.001

ROUTINE = (
    "systemd[1]: Created slice User Slice of UID {small}.",
    "systemd[1]: Finished dnf makecache.",
    "systemd[1]: run-user-{pid}.mount: Succeeded.",
    "systemd[{pid}]: Reached target Timers.",
    "sshd[{pid}]: Received disconnect from {address} port {port}:11: disconnected by user",
    "sshd[{pid}]: Connection from {address} port {port} on 192.0.2.9 port 22 rdomain \"\"",
    "sshd[{pid}]: Postponed publickey for u{small} from {address} port {port} ssh2 [preauth]",
    "slurmd[{pid}]: task/affinity: lllp_distribution: JobId={job} implicit auto binding: sockets,one_thread, dist 8192",
    "slurmstepd[{pid}]: done with job {job}, step {small} completed with return code 0",
    "kernel: [{uptime}] XFS (dm-{small}): Ending clean mount",
    "kernel: [{uptime}] perf: interrupt took too long ({port} > {pid}), lowering kernel.perf_event_max_sample_rate to {job}",
    "kernel: [{uptime}] audit: type=1130 audit({job}.{small}:{port}): pid=1 uid=0 msg='unit=sysstat-collect exe=\"/usr/lib/systemd/systemd\" res=success'",
    "automount[{pid}]: expiring path /home/u{small}: timeout reached, error 0",
    "puppet-agent[{pid}]: Applied catalog {token}{token} in {small}.{small} seconds",
    "telegraf[{pid}]: E! [outputs.influxdb] write of batch {token} to {address}:8086 failed, retry in {small}s",
    "podman[{pid}]: container cleanup {token}{token} (image=localhost/solver:{small}, name=step_{job})",
)
FAULTS = (
    "kernel: [{uptime}] mlx5_core 0000:c1:00.0 mlx5_0: Port: 1 Link DOWN",
    "kernel: [{uptime}] mlx5_core 0000:c1:00.0: Port module event: module 0, Cable unplugged",
    "kernel: [{uptime}] ib0: transmit timeout: latency {port} msecs",
    "kernel: [{uptime}] LNetError: {pid}:0:(o2iblnd_cb.c:3426:kiblnd_check_conns()) Timed out RDMA with {server}@o2ib ({small}): c: 0, oc: 0, rc: 8",
    "torchrun[{pid}]: {host}:{pid}:{port} [3] transport/net_ib.cc:1698 NCCL WARN NET/IB : Got completion from peer {server}<{port}> with error 12, opcode 0, len {job}, vendor err 129",
    "solver[{pid}]: [{host}:{pid}:0:{pid}] ib_mlx5_log.c:179  Transport retry count exceeded on mlx5_0:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)",
)

# What an administrator would search a log for.
LITERALS = (
    "mlx4_core,mlx4_en,mlx4_ib,mlx5_core,mlx5_ib,mlx5_0,mlx5_1,mlx5_pcie_event,hfi1,ib_qib,ib_mthca,ib0,ib1,ib_core,ib_mad,"
    "ib_ipoib,ib_srpt,ib_iser,ib_uverbs,ib_umad,rdma_cm,rdma_ucm,RDMA_CM,svcrdma,xprtrdma,nvmet_rdma,InfiniBand,infiniband,"
    "OpenSM,opensm,osm_state_mgr,osm_trap_rcv,SUBNET UP,MASTER state,STANDBY state,DISCOVERING,IB_TIMEOUT,ERR 3113,ERR 5411,"
    "Link DOWN,Link ACTIVE,Cable unplugged,Cable error,module event,transmit timeout,multicast join,LNetError,LustreError,"
    "o2iblnd,o2ib,VERBS RDMA,NCCL WARN,NET/IB,Got completion,vendor err,UCX  ERROR,UCX  WARN,retry count,retry exceeded,"
    "RETRY EXCEEDED,IBV_WC_,IBV_EVENT_,ibv_create_cq,ibv_reg_mr,error cqe,health compromised,synd 0x,High temperature,"
    "insufficient power,PCIe Bus Error,AER: ,SymbolErrorCounter,LinkDownedCounter,LinkErrorRecovery,PortRcvErrors,"
    "PortXmitDiscards,VL15Dropped,ibwarn,ibpanic,NVRM: Xid"
).split(",")


def line(template: str, chance: random.Random) -> bytes:
    host = f"cn{chance.randrange(HOSTS) + 1:05d}"
    text = template.format(
        host=host,
        pid=chance.randrange(1000, 400_000),
        port=chance.randrange(1024, 65536),
        job=chance.randrange(100_000, 999_999),
        small=chance.randrange(200),
        address=f"203.0.113.{chance.randrange(256)}",
        server=f"10.20.0.{chance.randrange(1, 17)}",
        token=f"{chance.getrandbits(64):016x}",
        uptime=f"{chance.uniform(1e4, 1e6):.6f}",
    )
    return f"{host} {text}\n".encode()


def write(file: Path, size: int, share_of_faults: float, lines_a_second: int, seed: int) -> int:
    """Writes at least so many bytes, and gives the number of lines."""
    chance = random.Random(seed)
    pool = [line(chance.choice(FAULTS if chance.random() < share_of_faults else ROUTINE), chance) for _ in range(POOL)]
    seconds = 0
    with file.open("wb") as out:
        while out.tell() < size:
            stamp = time.strftime("%b %e %H:%M:%S ", time.gmtime(START + seconds)).encode()
            out.write(stamp + stamp.join(chance.choices(pool, k=lines_a_second)))
            seconds += 1
    return seconds * lines_a_second


def write_ordinary(file: Path, size: int, seed: int) -> int:
    return write(file, size, FAULTS_IN_ORDINARY_LOG, 100, seed)


def write_storm(file: Path, size: int, seed: int) -> int:
    return write(file, size, 1, 1000, seed)


def write_pasted_job_log(file: Path) -> None:
    steps = [f"step {step}: residual {1 / step:.6e}" for step in range(1, 41)]
    error = [
        "[cn00017:5120 :0:5120] ib_mlx5_log.c:179  Transport retry count exceeded on mlx5_0:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)",
        "[cn00017:5120 :0:5120] ib_mlx5_log.c:179  RC QP 0x2c1 wqe[9]: SEND --e [inl len 24] [rqpn 0x1f7 dlid=44 sl=0 port=1 src_path_bits=0]",
        "srun: error: cn00017: task 16: Aborted (core dumped)",
    ]
    file.write_text("\n".join(steps + error) + "\n")
