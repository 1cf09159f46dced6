"""CPU time, as Linux counts it."""

import os
from pathlib import Path


def machine_ticks():
    """How long all the cores have been busy, and how long idle."""
    ticks = map(int, Path("/proc/stat").read_text().split()[1:9])
    user, nice, system, idle, io_wait, interrupts, soft_interrupts, stolen = ticks
    return user + nice + system + interrupts + soft_interrupts + stolen, idle + io_wait


def seconds_used(processes):
    """By these lines of the Procfile, with all that they have started."""
    ticks = 0
    for process in processes:
        for pid in {process.pid, *process.children()}:
            after_name = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
            ticks += sum(map(int, after_name[11:15]))  # its own, and its ended children's
    return ticks / os.sysconf("SC_CLK_TCK")
