// The title screen, with the player's saved journeys.

import { AccountLink, GuestNote, PlayingNow } from "../account/Badges";
import { addresses } from "../addresses";
import { StartAd } from "../ads/doors";
import { Backdrop } from "../backdrops/Backdrop";
import { BossNotice } from "../bosses/Agenda";
import { LazyUnlocks } from "../career/lazy";
import { fetchJourneys } from "../connection/journeys";
import { useFetched } from "../connection/useFetched";
import { Shortcuts } from "../hub/Shortcuts";
import { SiteLinks } from "../hub/SiteLinks";
import { Tools } from "../hub/Tools";
import { Icon } from "../parts/Icon";
import { Link } from "../parts/Link";
import { Sprite } from "../parts/Sprite";
import { Wordmark } from "../parts/TopBar";
import { useTitle } from "../parts/useTitle";
import { Trouble } from "../parts/Waiting";
import { hubText } from "../text/hub";
import { startText } from "../text/start";
import { Welcome } from "../tour/doors";
import { SavedJourneys } from "./SavedJourneys";
import "./start.css";

const CAST = ["bulbasaur", "charmander", "pikachu", "squirtle", "eevee"];

export function StartScreen() {
  const { data, failure, reload } = useFetched(fetchJourneys);
  const latest = data?.under_way[0];
  useTitle(startText.title);

  return (
    <main class="start">
      <section class="cover">
        <Backdrop biome="forest" />
        <a href="/" class="button cover-exit">
          <Icon name="back" />
          {startText.site}
        </a>
        <AccountLink class="cover-account" />
        <h1>
          <Wordmark />
        </h1>
        <p class="motto">{startText.motto}</p>
        <div class="cast">
          {CAST.map((species) => (
            <Sprite key={species} look={{ species, is_shiny: false }} isAlive />
          ))}
        </div>
        <div class="cover-actions">
          {latest && (
            <Link to={addresses.journey(latest.id)} class="button primary large">
              <Icon name="play" />
              {startText.resumeWith(latest.summary.name)}
            </Link>
          )}
          <Welcome journeys={data}>
            <Link
              to={addresses.creation}
              class={`button large ${latest ? "secondary" : "primary"}`}
            >
              {startText.newJourney}
            </Link>
          </Welcome>
        </div>
      </section>
      <nav class="start-doors" aria-label={hubText.shortcuts}>
        <Shortcuts class="button" />
        <Tools />
      </nav>
      <PlayingNow />
      {failure && <Trouble text={failure} onRetry={reload} />}
      {data && (
        <>
          <SavedJourneys
            title={startText.underWay}
            note={data.no_room ?? startText.slots(data.under_way.length, data.limit)}
            cards={data.under_way}
            onChange={reload}
          />
          <LazyUnlocks />
          <SavedJourneys title={startText.finished} cards={data.finished} onChange={reload} />
        </>
      )}
      <BossNotice />
      {latest && <GuestNote />}
      <footer class="soft">
        <p>{startText.pitch}</p>
        <SiteLinks />
        <small>{startText.notice}</small>
      </footer>
      <StartAd />
    </main>
  );
}
