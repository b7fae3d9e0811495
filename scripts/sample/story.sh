# shellcheck shell=sh
# What the scripts that make sample bundles share: a clock, logs, cables and the collecting host.
# The script that sources this sets "scripts" and "destination" first, and "logs", "copied" and "job" for each fabric.
: "${scripts:?}" "${destination:?}"
logs='' copied=0 job=''
fabric=$scripts/ibsim-fabric
scratch=$(mktemp -d)
export LC_ALL=C TZ=Europe/Berlin REAL_PATH="$PATH" KERNEL=5.14.0-611.9.1.el9_7.x86_64
export SCENE="$scratch" OFFSET_FILE="$scratch/offset" BOOTED
BOOTED=$(date -d '2026-03-02 06:12:04' +%s)
trap '"$fabric" stop "$SCENE"; rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

# The story has its own clock, which "at" sets and "after" advances.
at() { clock=$(date -d "2026-$1" +%s); }
after() { clock=$((clock + $1)); }
stamp() { date -d "@$clock" "$1"; }

# syslog HOST MESSAGE writes to the syslog in "logs", and to the journal of a host that has a folder.
syslog() {
    echo "$(stamp '+%b %e %T') $1 $2" >>"$logs/messages"
    touch -d "@$clock" "$logs/messages"
    [ ! -d "$SCENE/$1" ] || echo "$(stamp +%FT%T%z) $1 $2" >>"$SCENE/$1/journal"
}

# Moves what OpenSM has logged since the last call to the story's time, keeping the lines' spacing.
copy_manager_log() {
    sleep 0.2
    total=$(wc -l <"$SCENE/opensm.log")
    sed -n "$((copied + 1)),${total}p" "$SCENE/opensm.log" | awk -v day="$(stamp '+%b %d')" -v start="$(stamp +%T)" '
        function seconds(time) { return substr(time, 1, 2) * 3600 + substr(time, 4, 2) * 60 + substr(time, 7, 2) }
        $3 ~ /^..:..:..$/ {
            if (first == "") first = seconds($3)
            time = seconds(start) + (seconds($3) - first + 86400) % 86400
            $0 = sprintf("%s %02d:%02d:%02d%s", day, time / 3600, time / 60 % 60, time % 60, substr($0, 16))
        }
        { print }' >>"$logs/opensm.log"
    touch -d "@$((clock + 1))" "$logs/opensm.log"
    copied=$total
}

# cable down|up SWITCH PORT
cable() {
    "$fabric" "$1" "$SCENE" "$2" "$3"
    copy_manager_log
}

set_counters() { "$fabric" set "$SCENE"; }
kernel_link() { syslog "$1" "kernel: mlx5_core 0000:41:00.0 mlx5_0: Port: 1 Link $2"; }

boot_messages() {
    syslog "$1" "kernel: Linux version $KERNEL #1 SMP PREEMPT_DYNAMIC Tue Nov 18 09:41:27 UTC 2025"
    after 4
    syslog "$1" 'kernel: mlx5_core 0000:41:00.0: firmware version: 20.39.3560'
    syslog "$1" 'kernel: mlx5_core 0000:41:00.0: Port module event: module 0, Cable plugged'
}

# reboot_host HOST SWITCH PORT. Only the switch remembers the drop: the adapter starts again from zero.
reboot_host() {
    syslog "$1" 'systemd-logind[1187]: System is rebooting.'
    after 9
    cable down "$2" "$3"
    after 163
    boot_messages "$1"
    after 8
    cable up "$2" "$3"
    kernel_link "$1" ACTIVE
    syslog "$1" 'kernel: IPv6: ADDRCONF(NETDEV_CHANGE): ib0: link becomes ready'
    echo "$2 $3 LinkDownedCounter=1 PortXmitDiscards=$((4 + $3))" | set_counters
}

# Everyday lines that have nothing to do with the fabric.
chatter() {
    syslog admin01 'systemd[1]: Starting dnf makecache...'
    after 2
    syslog admin01 'systemd[1]: Finished dnf makecache.'
    for number in $(seq 48); do
        after 7
        syslog "$(printf cn%03d "$number")" "chronyd[$((1200 + number * 3))]: Selected source 10.20.0.254"
    done
}

# stand_in FOLDER TOOL...
stand_in() {
    folder=$SCENE/$1
    shift
    mkdir -p "$folder"
    for tool in "$@"; do ln -s "$scripts/sample/stand-in" "$folder/$tool"; done
}

# add_adapter HOST DEVICE SIMULATED_NODE PCI_ADDRESS puts an adapter into the host's sysfs tree.
add_adapter() {
    echo "$*" >>"$SCENE/adapters"
    root=$SCENE/$1/root
    slot=$root/sys/devices/pci0000:40/$4 adapter=$root/sys/class/infiniband/$2
    mkdir -p "$root/var/log" "$slot" "$adapter/ports/1/hw_counters" "$root/sys/module/mlx5_core"
    ln -s "$slot" "$adapter/device"
    state=$(SIM_HOST=$3 "$SCENE/bin/ibstat")
    while read -r file value; do echo "$value" >"$adapter/$file"; done <<EOF
node_guid $(echo "$state" | sed -n 's/.*Node GUID: 0x\(....\)\(....\)\(....\)/\1:\2:\3:/p')
node_desc $1 $2
fw_ver 20.39.3560
board_id MT_0000000223
hca_type MT4123
device/vendor 0x15b3
device/uevent PCI_SLOT_NAME=$4
ports/1/state 4: ACTIVE
ports/1/phys_state 5: LinkUp
ports/1/rate 200 Gb/sec (4X HDR)
ports/1/link_layer InfiniBand
ports/1/lid $(printf 0x%x "$(echo "$state" | sed -n 's/.*Base lid: //p')")
ports/1/sm_lid 0x1
ports/1/hw_counters/local_ack_timeout_err 0
ports/1/hw_counters/packet_seq_err 0
ports/1/hw_counters/out_of_sequence 0
ports/1/hw_counters/out_of_buffer 0
ports/1/hw_counters/lifespan 12
EOF
}

make_admin_host() {
    cp -R "$scripts/sample/admin01" "$SCENE/admin01"
    mv "$SCENE/admin01/mlxlink.txt" "$SCENE/admin01/mlxlink-0000:41:00.0.txt"
    ln -s "$SCENE/root" "$SCENE/admin01/root"
    stand_in stand-ins ibstat ibnetdiscover iblinkinfo ibqueryerrors perfquery sminfo saquery dump_fts date sh sleep tail tar id \
        uname last journalctl dmesg ibstatus ibv_devinfo ibdev2netdev ip lspci mlxlink modinfo mpirun ucx_info ipmitool
    add_adapter admin01 mlx5_0 admin01 0000:41:00.0
}

# label_cables PART_NUMBER METRES [HOST SERIAL] gives each cable at a leaf a serial number, and this one to that of HOST.
label_cables() {
    "$SCENE/bin/ibnetdiscover" -p | awk -v part="$1" -v metres="$2" -v host="${3-none}" -v serial="${4-}" -F '[ \047]+' '
        $1 == "SW" && match($0, /\( .MF0;leaf../) && !/- .admin01/ {
            leaf = substr($0, RSTART + 7, 6)
            rule = "-------------------------------------------------------"
            printf "%s\nPort=%d Lid=0x%04x GUID=%s Port Name=%s/U1/P%d\n%s\n", rule, $3, $2, $4, leaf, $3, rule
            printf "Vendor: Mellanox\nPN: %s\nSN: %s\nLength: %d m\n\n", part, $0 ~ host ? serial : sprintf("MT2231VS0%s%02d", substr(leaf, 5), $3), metres
        }' >"$SCENE/ibdiagnet2.cables"
}

# collect_busy NAME COUNTERS_AT_SECOND_SAMPLE ARGUMENT... runs the collector now, with five minutes between its samples.
collect_busy() {
    name=$1
    "$scripts/sample/counters" 0
    cat >"$SCENE/between-samples" <<EOF
#!/bin/sh
"$scripts/sample/counters" 300 && echo '$2' | "$fabric" set "$SCENE"
EOF
    chmod +x "$SCENE/between-samples"
    shift 2
    echo $((clock - $(date +%s))) >"$OFFSET_FILE"
    "$fabric" collect "$SCENE" --interval 300 -o "$scratch/$name.tar.gz" "$@"
    "$fabric" stop "$SCENE"
    cat "$scratch/$name.tar.gz" >"$destination/$name.tar.gz"
}

job_says() {
    cat >>"$job"
    touch -d "@$clock" "$job"
}
