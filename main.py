"""Start regviz from a checkout."""

import sys

from regviz.cli import main

if __name__ == "__main__":
    sys.exit(main())
