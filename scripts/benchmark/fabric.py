"""A made-up fat tree of three levels, and what the tools print for it. One cable on every tenth leaf is failing."""

from __future__ import annotations

from datetime import datetime, timedelta
from pathlib import Path

START = datetime(2025, 3, 3, 6)
WEEK = timedelta(weeks=1)


class Node:
    def __init__(self, name: str, number: int, switch_ports: int):
        is_switch = switch_ports > 0
        self.name, self.lid, self.is_switch, self.switch_ports = name, number, is_switch, switch_ports
        self.guid = (0x1C34DA0300000000 if is_switch else 0x0C42A10300000000) + number * 64
        self.port_guid = self.guid + (not is_switch)
        self.description = f"MF0;{name}:MQM8700/U1" if is_switch else f"{name} mlx5_0"
        self.id = f"{'S' if is_switch else 'H'}-{self.guid:016x}"
        self.ports = {}


def fat_tree(hosts: int, width: int) -> list[Node]:
    """Each leaf and each spine has so many ports facing down, and as many facing up."""
    nodes: dict[str, Node] = {}

    def node(name):
        if name not in nodes:
            nodes[name] = Node(name, len(nodes) + 1, 0 if name.startswith("cn") else 2 * width)
        return nodes[name]

    def cable(near, near_port, far, far_port):
        serial = f"MT2231VS{near.lid:04d}{near_port:02d}"
        near.ports[near_port], far.ports[far_port] = (far, far_port, serial), (near, near_port, serial)

    leaves = -(-hosts // width)
    pods = -(-leaves // width)
    cores_a_group = -(-pods // 2)
    for number in range(leaves):
        pod, place = divmod(number, width)
        leaf = node(f"leaf{number + 1:03d}")
        for j in range(width):
            if number * width + j < hosts:
                cable(leaf, j + 1, node(f"cn{number * width + j + 1:05d}"), 1)
            cable(leaf, width + j + 1, node(f"spine{pod * width + j + 1:03d}"), place + 1)
    for number in range(pods * width):
        pod, place = divmod(number, width)
        for j in range(width):
            port, core = divmod(pod * width + j, cores_a_group)
            cable(node(f"spine{number + 1:03d}"), width + j + 1, node(f"core{place * cores_a_group + core + 1:03d}"), port + 1)
    return list(nodes.values())


def topology(nodes, when):
    yield f"#\n# Topology file: generated on {when:%a %b %e %H:%M:%S %Y}\n#"
    yield f"# Initiated from node {nodes[2].guid:016x} port {nodes[2].port_guid:016x}"
    for node in nodes:
        if node.is_switch:
            yield f"\nvendid=0x2c9\ndevid=0xd2f0\nsysimgguid={node.guid:#x}\nswitchguid={node.guid:#x}({node.guid:x})"
            yield f'Switch\t{node.switch_ports} "{node.id}"\t\t# "{node.description}" enhanced port 0 lid {node.lid} lmc 0'
        else:
            yield f"\nvendid=0x2c9\ndevid=0x101b\nsysimgguid={node.guid:#x}\ncaguid={node.guid:#x}"
            yield f'Ca\t1 "{node.id}"\t\t# "{node.description}"'
        for port, (far, far_port, _) in sorted(node.ports.items()):
            own = "" if node.is_switch else f"({node.port_guid:x}) "
            other = "" if far.is_switch else f"({far.port_guid:x}) "
            lid = "" if node.is_switch else f"lid {node.lid} lmc 0 "
            yield f'[{port}]{own}\t"{far.id}"[{far_port}]{other}\t\t# {lid}"{far.description}" lid {far.lid} 4xHDR'


def counters(nodes, when, link_info):
    age = int((when - START + WEEK).total_seconds())
    yield f"{when:%a %b %e %H:%M:%S UTC %Y}\n# ibqueryerrors --skip-sl{' -r' if link_info else ''} --data"
    for node in nodes:
        yield f'Errors for {f"{node.guid:#x} " if node.is_switch else ""}"{node.description}"'
        for port, (far, far_port, _) in sorted(node.ports.items()):
            data = age * (200_000_000 + (node.lid * 40 + port) * 7919 % 1009 * 300_000)
            failing = node.name.startswith("leaf") and node.name.endswith("7") and port == 3
            errors = f"[SymbolErrorCounter == {age // 900}] [PortRcvErrors == {age // 20}] " if failing else ""
            yield (
                f"   GUID {node.port_guid:#x} port {port}: {errors}[PortXmitWait == {age * (1 + port % 9)}]"
                f" [PortXmitData == {data} (1.185PB)] [PortRcvData == {data} (1.185PB)]"
                f" [PortXmitPkts == {data // 700} (443.649G)] [PortRcvPkts == {data // 700} (443.649G)]"
            )
            if not link_info:
                continue
            yield (
                f"       Link info: {node.lid:6} {port:3}[  ] ==( 4X        53.125 Gbps Active/  LinkUp)==>"
                f'  {far.port_guid:#018x} {far.lid:6} {far_port:4}[  ] "{far.description}" ( )'
            )
    yield f"\n## Summary: {len(nodes)} nodes checked, {len(nodes)} bad nodes found"
    ports = sum(len(node.ports) for node in nodes)
    yield f"##          {ports} ports checked, {ports} ports have errors beyond threshold\n## Thresholds: \n## Suppressed:"


def cables(nodes):
    rule = "-" * 55
    for node in nodes:
        for port, (_, _, serial) in sorted(node.ports.items()):
            yield f"{rule}\nPort={port} Lid={node.lid:#06x} GUID={node.port_guid:#018x} Port Name={node.name}/U1/P{port}"
            yield f"{rule}\nVendor: Mellanox\nPN: MCP1650-H002E26\nSN: {serial}\nLength: 2 m\n"


def bit_error_rates(nodes):
    yield "Ty : # : #IB : GUID : LID : Sta : PhysSta : LWA : LSA : Conn LID (#) : FEC mode : RTR : Raw BER : Effective BER : Symbol BER : Symbol Err : Effective Err : Node Desc"
    for node in nodes:
        for port, (far, far_port, _) in sorted(node.ports.items()):
            yield (
                f"{'SW' if node.is_switch else 'CA'} : {port} : {port} : {node.port_guid:#018x} : {node.lid} ({node.lid:#x})"
                f" : ACT : LINK UP : 4x : 50 : {far.lid} ({far_port}) : STD-RS : NO-RTR : {1 + port % 9}e-09 : 1.5e-254"
                f' : 1.5e-254 : 0 : 0 : "{node.description}"'
            )


def write(
    folder: Path, nodes: list[Node], week: int = 0, sweeps: int = 2, link_info: bool = True, with_ibdiagnet: bool = False
) -> None:
    """Writes the topology, and samples of every port's counters five minutes apart."""
    when = START + week * WEEK
    files = {"ibnetdiscover.txt": topology(nodes, when)}
    for sweep in range(sweeps):
        files[f"ibqueryerrors-{sweep + 1}.txt"] = counters(nodes, when + timedelta(minutes=5 * sweep), link_info)
    if with_ibdiagnet:
        files |= {"ibdiagnet2.cables": cables(nodes), "ibdiagnet2.net_dump_ext": bit_error_rates(nodes)}
    folder.mkdir(exist_ok=True)
    for name, lines in files.items():
        (folder / name).write_text("\n".join(lines) + "\n")
