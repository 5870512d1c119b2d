// How a journey ended, and how its score adds up.
import { useSpoken } from "../access/narration";
import { addresses } from "../addresses";
import { Backdrop } from "../backdrops/Backdrop";
import { LazyLegacy } from "../career/lazy";
import { Afterwards } from "../history/Afterwards";
import { Honours } from "../missions/Missions";
import { Link } from "../parts/Link";
import { Sprite } from "../parts/Sprite";
import { figure } from "../text/common";
import { journeyText } from "../text/journey";
import { startText } from "../text/start";
import { testingText } from "../text/testing";
import type { EndingView, JourneyView } from "../views";
import { useJourney } from "./context";

export function Ending({ ending, view }: { ending: EndingView; view: JourneyView }) {
  const { session } = useJourney();
  useSpoken(`${ending.title}: ${ending.text} ${journeyText.score}: ${figure(ending.score)}`);
  return (
    <div class="ending card" data-result={ending.result}>
      <div class="portrait">
        <Backdrop biome={view.place.biome} still={ending.result === "lost"} />
        {view.party.map(({ uid, look }) => (
          <Sprite key={uid} look={look} isAlive={ending.result !== "lost"} />
        ))}
      </div>
      <h2>{ending.title}</h2>
      <Honours titles={view.missions.honours} />
      <p>{ending.text}</p>
      <table class="score" aria-label={journeyText.score}>
        <tbody>
          {ending.rows.map(({ label, working, effect }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td class="soft">{working}</td>
              <td>{effect}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{journeyText.score}</th>
            <td colSpan={2}>{figure(ending.score)}</td>
          </tr>
        </tfoot>
      </table>
      {view.is_test && <p>{testingText.ending}</p>}
      {!session.copyOf && !view.is_test && <LazyLegacy journey={session.id} />}
      <Afterwards />
      <div class="pinned-bar ending-bar">
        <Link to={addresses.start} class="button large">
          {startText.title}
        </Link>
        <Link to={addresses.creation} class="button large primary">
          {startText.newJourney}
        </Link>
      </div>
    </div>
  );
}
