"""Made-up hostile inputs. Each case fills an empty folder and gives the arguments that name what it made."""

from __future__ import annotations

import bz2
import gzip
import io
import lzma
import os
import struct
import subprocess
import tarfile
import zipfile
import zlib
from pathlib import Path

MB = 1 << 20
FAULT = b"Mar 10 13:20:01 cn01 kernel: mlx5_core 0000:3b:00.0 mlx5_0: Port: 1 Link DOWN\n"
CASES = {}


def case(make):
    CASES[make.__name__.replace("_", "-")] = make
    return make


def write(file: Path, content: bytes | str) -> list[str]:
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return [str(file)]


def header(name: str, size: int = 0, kind: bytes = tarfile.REGTYPE, link: str = "") -> bytes:
    info = tarfile.TarInfo(name)
    info.size, info.type, info.linkname = size, kind, link
    return info.tobuf(tarfile.GNU_FORMAT)


def entry(name: str, content: bytes) -> bytes:
    return header(name, len(content)) + content + bytes(-len(content) % 512)


def tar(folder: Path, entries) -> list[str]:
    """Always holds one real fault, so that there is something to report."""
    with gzip.open(folder / "in.tar.gz", "wb", 6) as out:
        out.write(entry("messages", FAULT))
        for part in entries:
            out.write(part)
        out.write(bytes(1024))
    return [str(folder / "in.tar.gz")]


def bomb(folder: Path, unit: bytes, megabytes: int, pack=gzip.compress) -> list[str]:
    """Members of 16 MB, one after the other, are quick to make."""
    member = pack(unit * (16 * MB // len(unit)))
    return write(folder / "bomb", pack(FAULT * 100) + member * (megabytes // 16))


def zstd(content: bytes, *options: str) -> bytes:
    return subprocess.run(["zstd", "-c", *options], input=content, capture_output=True, check=True).stdout


def site(folder: Path, signatures: str, log: bytes = FAULT) -> list[str]:
    write(folder / "signatures/own.yaml", "version: 1\nstack: own\nlog: job\n" + signatures)
    return write(folder / "log", log) + ["--config"] + write(folder / "site.yaml", "signatures: signatures\n")


def signature(pattern: str) -> str:
    return f"signatures:\n- {{id: own, event: fallout, meaning: Own., anchor: solver, pattern: '{pattern}'}}\n"


def laughs(key: str) -> str:
    levels = ["&a0 [ha, ha, ha]"] + [f"&a{n} [*a{n - 1}, *a{n - 1}, *a{n - 1}]" for n in range(1, 16)]
    return f"{key}: [{', '.join(levels)}]\n"


@case
def climbing_paths(folder):
    return tar(folder, [entry(name, FAULT) for name in ("../../out", f"{folder.parent}/absolute", "a\\..\\..\\b", "C:/x")])


@case
def links_and_devices(folder):
    kinds = (tarfile.SYMTYPE, tarfile.LNKTYPE, tarfile.CHRTYPE, tarfile.BLKTYPE, tarfile.FIFOTYPE)
    links = [header(f"e{n}", 0, kind, str(folder.parent)) for n, kind in enumerate(kinds)]
    return tar(folder, links + [entry("e0/through-link", FAULT)])


@case
def link_loop_and_fifo(folder):
    write(folder / "messages", FAULT)
    os.symlink(".", folder / "loop")
    os.mkfifo(folder / "fifo")
    return [str(folder)]


@case
def sparse_file(folder):
    write(folder / "messages", FAULT * 100)
    os.truncate(folder / "messages", 1 << 40)
    return [str(folder)]


@case
def sparse_entry(folder):
    sparse_file(folder)
    subprocess.run(["tar", "-Scf", "in.tar", "--remove-files", "messages"], cwd=folder, check=True)
    return [str(folder / "in.tar")]


@case
def xz_window(folder):
    packed = bytearray(lzma.compress(FAULT))
    packed[16] = 36  # a dictionary of 1 GB
    packed[20:24] = struct.pack("<I", zlib.crc32(packed[12:20]))
    return write(folder / "log.xz", bytes(packed))


@case
def xz_nested_windows(folder):
    content = FAULT
    for _ in range(6):
        content = lzma.compress(content, preset=9)
    return write(folder / "log.xz", content)


@case
def lzma_window(folder):
    packed = lzma.compress(FAULT, lzma.FORMAT_ALONE)
    return write(folder / "log.lzma", packed[:1] + struct.pack("<I", 1 << 30) + packed[5:])


@case
def zstd_window(folder):
    return write(folder / "log.zst", zstd(FAULT, "--long=31"))


@case
def gzip_bomb(folder):
    return bomb(folder, b"\0", 20_000)


@case
def bzip2_bomb(folder):
    return bomb(folder, b"a\n", 20_000, bz2.compress)


@case
def zstd_bomb(folder):
    return bomb(folder, b"\n", 100_000, zstd)


def tiny_members(folder: Path, pack) -> list[str]:
    return write(folder / "bomb", gzip.compress(pack(FAULT)) + gzip.compress(pack(b"a") * 100_000) * 100)


@case
def gzip_members(folder):
    return tiny_members(folder, gzip.compress)


@case
def bzip2_members(folder):
    return tiny_members(folder, bz2.compress)


@case
def xz_members(folder):
    return tiny_members(folder, lzma.compress)


@case
def bomb_within_limits(folder):
    return tar(folder, [entry("filler", b"a\n" * 7 * MB)])


@case
def zip_bomb(folder):
    content = bytes(64 * MB)
    for _ in range(5):
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            for n in range(8):
                archive.writestr(f"{n}.zip", content)
        content = packed.getvalue()
    return write(folder / "bomb.zip", content)


@case
def deep_nesting(folder):
    content = FAULT
    for _ in range(200):
        content = gzip.compress(content)
    return write(folder / "deep.gz", content)


@case
def deep_folders(folder):
    write(folder / "messages", FAULT)
    subprocess.run(["mkdir", "-p", "d/" * 1900], cwd=folder, check=True)
    return [str(folder)]


@case
def many_entries(folder):
    return write(folder / "in.tar.gz", gzip.compress(b"".join(entry(f"{n}", b"x") for n in range(10_000))) * 300)


@case
def many_folders(folder):
    return write(folder / "in.tar.gz", gzip.compress(b"".join(header(f"{n}", 0, tarfile.DIRTYPE) for n in range(10_000))) * 300)


@case
def many_entries_within_limits(folder):
    return tar(folder, (entry(f"{n}.txt", b"note %d\n" % n) for n in range(99_000)))


@case
def many_false_archives(folder):
    return tar(folder, (entry(f"{n}.zip", b"") for n in range(99_000)))


@case
def long_names(folder):
    return tar(folder, (entry(f"{n}/" * 1000 + "f", b"") for n in range(50_000)))


@case
def endless_line(folder):
    return bomb(folder, b"mlx5_core error ", 4000)


@case
def huge_manifest(folder):
    return tar(folder, [entry("b/manifest.json", b'{"format": "ibtriage-bundle", "version": 1, "items": [' + b"{},\n" * 40 * MB)])


@case
def config_aliases(folder):
    return write(folder / "log", FAULT) + ["--config"] + write(folder / "site.yaml", "redact:\n  " + laughs("words"))


@case
def config_host_lists(folder):
    racks = "".join(f"  r{n}n[1-190000]: r{n}\n" for n in range(5000))
    return write(folder / "log", FAULT) + ["--config"] + write(folder / "site.yaml", "racks:\n" + racks)


@case
def signature_aliases(folder):
    follow = "[{anchor: &text " + "x" * 100_000 + "}" + ", {anchor: *text}" * 20_000 + "]"
    return site(folder, f"signatures:\n- {{id: own, event: fallout, meaning: Own., anchor: solver, follow: {follow}}}\n")


@case
def waiver_aliases(folder):
    first = "- {rule: link-errors, part: &all 'n[1-190000]', reason: r, until: 2030-01-01}\n"
    waivers = "waivers:\n" + first + first.replace("&all 'n[1-190000]'", "*all ") * 5000
    return write(folder / "log", FAULT) + ["--waivers"] + write(folder / "waivers.yaml", waivers)


@case
def backtracking_pattern(folder):
    return site(folder, signature("solver (a+)+(.*a){12}$"), FAULT + (b"solver " + b"a" * 5000 + b"!\n") * 190)


@case
def crawling_pattern(folder):
    lines = b"".join(b"solver %d" % n + b"a" * 16_000 + b"\n" for n in range(600))
    return site(folder, signature("(.?){1000}(.?){600}b"), FAULT + lines)


@case
def multiplying_pattern(folder):
    return site(folder, signature("solver ((a{1000}){1000}){1000}"))


PASTES = {
    "flattened": FAULT.replace(b"\n", b" "),
    "anchors": b"mlx5_core NCCL WARN UCX ERROR Link DOWN LNetError ib0: ",
    "long-anchors": b"mlx5_core NCCL WARN UCX ERROR Link DOWN LNetError ib0: " * 250 + b"\n",
    "wrapped": b"\n".join((FAULT.strip() * 40)[n : n + 40] for n in range(0, 3080, 40)) + b"\n",
    "prompts": b"[root@cn01 ~]# ibstat\nCA 'mlx5_0'\n",
    "prefixes": b"".join(b"n%d: CA 'mlx5_0'\n" % n for n in range(50_000)),
    "host-lists": b"---------------\nn[1-50000]\n---------------\nCA 'mlx5_0'\n",
    "html": b"<html><body>" + b"<div><b>" * 100_000,
    "quotes": b"> " * 5000 + b"\n",
    "digits": b"1" * 16_000 + b"\n",
    "blanks": b"Port 1:" + b" " * 500_000 + b"x\n",
}


def add_pastes(name: str, unit: bytes) -> None:
    paste = (FAULT + unit * (MB // len(unit) + 1))[: MB - 100]
    CASES[f"paste-{name}"] = lambda folder: write(folder / "paste", paste) + write(folder / "log", FAULT)
    CASES[f"pastes-{name}"] = lambda folder: tar(folder, (entry(f"p{n}", paste + b"\n%d" % n) for n in range(100)))


for shape in PASTES.items():
    add_pastes(*shape)
