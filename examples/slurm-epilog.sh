#!/bin/sh
# Takes a quick snapshot of the fabric and of a job's nodes after the job has failed.
#
# In slurm.conf:  EpilogSlurmctld=/etc/slurm/slurm-epilog.sh
#
# Slurm runs it on the controller as SlurmUser, who needs to own the folder below, to open
# /dev/infiniband/umad*, and to log in to the nodes. Whatever is refused is a gap in the bundle.
# It returns at once and always succeeds, so that no job and no node waits for it.
collector=${IBTRIAGE_COLLECT:-/usr/bin/ibtriage-collect}
folder=${IBTRIAGE_SNAPSHOTS:-/var/spool/ibtriage}
interval=${IBTRIAGE_INTERVAL:-10}
quiet_minutes=15
kept_days=30

# Slurm gives an epilog no PATH.
export PATH="${PATH:-/usr/local/bin:/usr/bin:/bin}"

# The first is the batch script's status and signal, the second the worst of its steps.
[ "${SLURM_JOB_EXIT_CODE2:-0:0}" = 0:0 ] && [ "${SLURM_JOB_DERIVED_EC:-0}" = 0 ] && exit 0

if [ "${1-}" != --wait ]; then
    setsid sh "$0" --wait </dev/null >/dev/null 2>&1 &
    exit 0
fi
cd "$folder" || exit 0

# One fault can end a thousand jobs, and one sweep is enough. Of epilogs that race, one makes the folder.
find . -maxdepth 1 -name recent -mmin "+$quiet_minutes" -delete
mkdir recent 2>/dev/null || exit 0
find . -maxdepth 1 -name 'job-*' -mtime "+$kept_days" -delete

# The job's allocation is gone, so srun cannot reach its nodes.
job=$SLURM_JOB_ID
unset SLURM_JOB_ID
sh "$collector" --job "$job" --interval "$interval" --skip-ibdiagnet --time-limit 60 --max-log-size 5M \
    --node-time 30 --node-size 4M -o "job-$job.tar.gz" >"job-$job.log" 2>&1
exit 0
