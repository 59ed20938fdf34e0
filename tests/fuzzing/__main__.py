"""Fuzz the readers under a cap on time and memory. Linux only.

    python -m tests.fuzzing SECONDS [FIRST_SEED [KIND ...]]

Each kind of file gets that many seconds. A fault is printed with its seed, from which `cases.mutated` makes
the file again.
"""

import multiprocessing
import resource
import signal
import sys
import tempfile
import time
import traceback
import warnings
from pathlib import Path

from tests.fuzzing.cases import is_accepted, kinds, mutated

MAX_SECONDS = 2
MAX_BYTES = 2**30


def read_until(deadline, name, path, seed, accepted, faults):
    """Read one file after another. The last three arguments are shared with the parent process."""
    resource.setrlimit(resource.RLIMIT_AS, (MAX_BYTES, MAX_BYTES))
    warnings.simplefilter("error", RuntimeWarning)
    places = set()
    while time.monotonic() < deadline:
        path.write_bytes(mutated(name, seed.value))
        # The signal ends the process, even inside compiled code.
        signal.setitimer(signal.ITIMER_PROF, MAX_SECONDS)
        try:
            accepted.value += is_accepted(name, path)
        except BaseException as error:
            faults.value += 1
            frame = traceback.extract_tb(error.__traceback__)[-1]
            if (place := f"{Path(frame.filename).name}:{frame.lineno}") not in places:
                places.add(place)
                print(f"  {name} {seed.value}: {place} {ascii(error)[:200]}", flush=True)
        seed.value += 1


def fuzz(name, seconds, first_seed, path):
    """Fuzz one kind of file, and return the number of faults."""
    context = multiprocessing.get_context("fork")
    seed, accepted, faults = (context.RawValue("q", value) for value in (first_seed, 0, 0))
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        process = context.Process(target=read_until, args=(deadline, name, path, seed, accepted, faults))
        process.start()
        process.join()
        if process.exitcode:
            print(f"  {name} {seed.value}: {signal.strsignal(abs(process.exitcode))}", flush=True)
            faults.value += 1
            seed.value += 1
    print(
        f"{name}: {seed.value - first_seed} files, {accepted.value} read, {faults.value} faults", flush=True
    )
    return faults.value


def main(seconds, first_seed=0, *names):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "file")
        for name in names or kinds():
            # This also imports what the reader needs, which must not count towards the cap.
            path.write_bytes(kinds()[name].samples[0])
            assert is_accepted(name, path)
        return int(sum(fuzz(name, float(seconds), int(first_seed), path) for name in names or kinds()) > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
