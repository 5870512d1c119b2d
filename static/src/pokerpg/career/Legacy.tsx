// What a finished journey left to the career, for its end screen.
import { useCallback } from "preact/hooks";
import { Loaded } from "../hub/Hub";
import { duration, legacyText } from "../text/career";
import { figure, money } from "../text/common";
import { fetchLegacy, type LegacyView } from "./career";
import { Medals, Shelf } from "./pieces";

const WRITERS: Record<string, typeof figure> = { most_money: money, seconds_played: duration };

export function Legacy({ journey }: { journey: string }) {
  const fetch = useCallback(() => fetchLegacy(journey), [journey]);
  return (
    <Loaded fetch={fetch}>
      {(view) => (
        <div class="career-page">
          {view.prizes.length > 0 && (
            <Shelf title={legacyText.prizes}>
              <Medals medals={view.prizes} />
            </Shelf>
          )}
          {view.is_unverified ? (
            <p>{legacyText.unverified}</p>
          ) : (
            <>
              <Records view={view} />
              <p>
                {legacyText.savings(view.savings)}{" "}
                {view.hall_place !== null && legacyText.hall(view.hall_place)}
              </p>
            </>
          )}
        </div>
      )}
    </Loaded>
  );
}

function Records({ view: { records, species_name } }: { view: LegacyView }) {
  const isFirst = records.every(({ best }) => best === null);
  return (
    <Shelf
      title={legacyText.records(species_name)}
      rule={isFirst ? legacyText.first(species_name) : undefined}
    >
      <table class="score">
        <thead>
          <tr>
            <td />
            <td>{legacyText.now}</td>
            <td>{legacyText.before}</td>
          </tr>
        </thead>
        <tbody>
          {records.map(({ id, label, value, best, is_record }) => {
            const write = WRITERS[id] ?? figure;
            return (
              <tr key={id}>
                <th scope="row">
                  {label} {is_record && <span class="chip chip-boss">{legacyText.isRecord}</span>}
                </th>
                <td>
                  <b>{write(value)}</b>
                </td>
                <td>{best === null ? "—" : write(best)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Shelf>
  );
}
