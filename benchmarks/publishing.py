"""Times validating and publishing all the content, with nothing loaded beforehand."""

import sys
import time
from statistics import median

from benchmarks._processes import enter_throwaway_site

MOST_SECONDS = 3
READINGS = 5


def publish_once(price: int) -> tuple[float, float]:
    """Seconds on the clock, and of this process's CPU."""
    from accounts.models import owners
    from games.packs.actions import publish
    from games.packs.published import edition_of
    from games.pokerpg.content.models import Item

    owner = owners()[0]
    Item.objects.filter(id="potion").update(price=price)
    edition_of.cache_clear()
    clock, cpu = time.perf_counter(), time.process_time()
    publish(by=owner)
    return time.perf_counter() - clock, time.process_time() - cpu


def measure() -> float:

    from accounts.actions import ensure_owner
    from games.packs.published import edition_on
    from games.packs.sections import all_sections

    ensure_owner()
    clocks, cpus = zip(*(publish_once(price) for price in range(1, READINGS + 1)), strict=True)
    tables = [rows for each in all_sections() for rows in edition_on().records(each).values()]
    print(f"{len(all_sections())} sections, {sum(map(len, tables))} rows")
    print(f"publish: median {median(clocks):.2f} s, slowest {max(clocks):.2f} s")
    print(f"CPU:     median {median(cpus):.2f} s, slowest {max(cpus):.2f} s")
    return float(max(clocks))


if __name__ == "__main__":
    enter_throwaway_site()
    sys.exit(0 if measure() < MOST_SECONDS else f"Publishing took over {MOST_SECONDS} s.")
