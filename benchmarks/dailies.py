"""That each coming daily game can be won with gold: `python benchmarks/dailies.py [DAYS]`, 366 by default.

For each day, the run that sets the targets is checked as a replay, and must reach gold.
"""

import sys
from datetime import timedelta
from statistics import median
from time import process_time

from gridarcade.ai.targets import Targets, best_trial
from gridarcade.engine.game import Ending
from gridarcade.modes.daily import daily_setup
from gridarcade.storage.daily_record import today

if __name__ == "__main__":
    first, count = today(), int(sys.argv[1]) if sys.argv[1:] else 366
    golds, seconds, reached, lasted = [], [], 0, 0
    for day in (first + timedelta(days=ahead) for ahead in range(count)):
        setup, start = daily_setup(day), process_time()
        run = best_trial(setup)
        seconds.append(process_time() - start)
        targets = Targets.under(run.score)
        golds.append(targets.gold)
        proved = run.score >= targets.gold and not run.fault()
        reached, lasted = reached + proved, lasted + (run.ended is Ending.WON)
        if not proved or run.ended is not Ending.WON:
            print(day, setup.board.name, *setup.rules.twists, f"scores {run.score}, ends with {run.ended}", flush=True)
    print(f"Gold was reached on {reached} of {count} days from {first}, and the run lasted the clock out on {lasted}.")
    print(f"Gold is {min(golds)} to {max(golds)} points, with a median of {median(golds):.0f}.")
    print(f"A day's targets take a median of {median(seconds):.2f} s of CPU time, and at most {max(seconds):.2f} s.")
    sys.exit(reached < count)
