// The species that a career has unlocked, and those that it nearly has.
import { addresses } from "../addresses";
import { useOptional } from "../connection/useFetched";
import { Link } from "../parts/Link";
import { achievementsText } from "../text/career";
import { figure } from "../text/common";
import { fetchUnlocks, type UnlocksView } from "./career";
import { Medals, Shelf, SpeciesIcon } from "./pieces";

const TEASED = { unlocked: 11, almost: 4 };

export function Unlocks({ view, most }: { view: UnlocksView; most?: typeof TEASED }) {
  const unlocked = view.unlocked.slice(0, most?.unlocked);
  const rest = view.unlocked.length - unlocked.length;
  return (
    <>
      <Shelf
        title={achievementsText.unlocked}
        count={figure(view.unlocked.length)}
        rule={view.rule}
      >
        {unlocked.length === 0 && <p>{achievementsText.noneUnlocked}</p>}
        <ul class="roster">
          {unlocked.map(({ name, look }) => (
            <li key={look.species}>
              <SpeciesIcon look={look} />
              {name}
            </li>
          ))}
          {rest > 0 && <li>{achievementsText.andMore(rest)}</li>}
        </ul>
      </Shelf>
      {view.almost.length > 0 && (
        <Shelf title={achievementsText.almost}>
          <Medals medals={view.almost.slice(0, most?.almost)} />
        </Shelf>
      )}
    </>
  );
}

/** For the title screen, which says nothing of this to a newcomer. */
export function UnlocksTeaser() {
  const { data } = useOptional(fetchUnlocks);
  if (!data || data.unlocked.length + data.almost.length === 0) return null;
  return (
    <div class="career-page">
      <Unlocks view={data} most={TEASED} />
      <Link to={addresses.hub("conquistas", "especies")} class="button">
        {achievementsText.seeAll}
      </Link>
    </div>
  );
}
