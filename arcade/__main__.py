"""`python -m gridarcade`, and the script that gridarcade.spec builds into a program."""

import sys
from multiprocessing import freeze_support

from gridarcade.cli.main import main

if __name__ == "__main__":
    freeze_support()  # a built program starts autoplay's workers by running itself
    sys.exit(main())
