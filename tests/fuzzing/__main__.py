"""Fuzz the readers under a cap on time and memory. Linux only.

    python -m tests.fuzzing COUNT [FIRST_SEED [KIND ...]]

That many files of each kind are tried. A fault is printed with its seed, from which `cases.mutated` makes
the file again.
"""

import multiprocessing
import resource
import signal
import sys
import tempfile
import traceback
import warnings
from pathlib import Path

from tests.fuzzing.cases import is_accepted, kinds, mutated

MAX_SECONDS = 2
MAX_BYTES = 2**30


def read_until(last_seed, name, path, seed, accepted, faults):
    """Read one file after another. The last three arguments are shared with the parent process."""
    resource.setrlimit(resource.RLIMIT_AS, (MAX_BYTES, MAX_BYTES))
    warnings.simplefilter("error", RuntimeWarning)
    places = set()
    while seed.value < last_seed:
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


def fuzz(name, count, first_seed, path):
    """Fuzz one kind of file, and return the number of faults."""
    context = multiprocessing.get_context("fork")
    seed, accepted, faults = (context.RawValue("q", value) for value in (first_seed, 0, 0))
    last_seed = first_seed + count
    while seed.value < last_seed:
        process = context.Process(target=read_until, args=(last_seed, name, path, seed, accepted, faults))
        process.start()
        process.join()
        if process.exitcode:
            print(f"  {name} {seed.value}: {signal.strsignal(abs(process.exitcode))}", flush=True)
            faults.value += 1
            seed.value += 1
    print(f"{name}: {count} files, {accepted.value} read, {faults.value} faults", flush=True)
    return faults.value


def main(count, first_seed=0, *names):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "file")
        for name in names or kinds():
            # This also imports what the reader needs, which must not count towards the cap.
            path.write_bytes(kinds()[name].samples[0])
            assert is_accepted(name, path)
        return int(sum(fuzz(name, int(count), int(first_seed), path) for name in names or kinds()) > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
