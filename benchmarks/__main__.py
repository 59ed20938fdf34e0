"""`python3 tasks.py bench [PART…]` prints regviz's times beside its peers', all from this one run.

A part gives either `rows()` of the common table or a `report()` of its own. Some run only when named.
"""

import os
import sys
import tempfile
from importlib import import_module

from benchmarks.timing import Row

USUAL_PARTS = ("solver", "columns", "frames", "workspaces", "studies", "table", "launch", "steadiness")
PARTS = (*USUAL_PARTS, "survey", "accuracy")
_HEAD = "| Work | regviz, ms | Peer | Peer, ms | Times faster | Target |\n|---|--:|---|--:|--:|--:|"


def main(parts: list[str]) -> int:
    if unknown := set(parts) - set(PARTS):
        print(f"No such part: {', '.join(sorted(unknown))}. There are: {', '.join(PARTS)}.", file=sys.stderr)
        return 2
    # One thread for everyone: at these sizes it is the faster choice for the peers too.
    for library in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
        os.environ.setdefault(library, "1")
    with tempfile.TemporaryDirectory() as os.environ["REGVIZ_HOME"]:
        in_table = False
        for part in parts or USUAL_PARTS:
            module = import_module(f"benchmarks.{part}")
            if hasattr(module, "report"):
                print(f"\n{module.report()}", flush=True)
                in_table = False
                continue
            if not in_table:
                print(f"\n{_HEAD}")
                in_table = True
            for row in module.rows():
                cells = (
                    row.work,
                    f"{row.ours_ms:.3g}",
                    row.peer,
                    f"{row.peer_ms:.4g}",
                    f"{row.ratio:.1f}",
                    _verdict(row),
                )
                print(f"| {' | '.join(cells)} |", flush=True)
    return 0


def _verdict(row: Row) -> str:
    if row.target is None:
        return "–"
    return f"{row.target:g}" if row.ratio >= row.target else f"{row.target:g}, missed"


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
