// The title screen, with the player's saved journeys.

import { AccountLink, GuestNote, PlayingNow } from "../account/Badges";
import { addresses } from "../addresses";
import { StartAd } from "../ads/doors";
import { Backdrop } from "../backdrops/Backdrop";
import { BossNotice } from "../bosses/Agenda";
import { LazyUnlocks } from "../career/lazy";
import { fetchJourneys } from "../connection/journeys";
import { useFetched } from "../connection/useFetched";
import { HubLinks } from "../hub/Hub";
import { SiteLinks } from "../hub/SiteLinks";
import { Icon } from "../parts/Icon";
import { Link } from "../parts/Link";
import { Sprite } from "../parts/Sprite";
import { Wordmark } from "../parts/TopBar";
import { useTitle } from "../parts/useTitle";
import { Trouble } from "../parts/Waiting";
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
      <section class="title-card">
        <Backdrop biome="forest" />
        <a href="/" class="button title-card-exit">
          <Icon name="back" />
          {startText.site}
        </a>
        <AccountLink class="title-card-account" />
        <h1>
          <Wordmark />
        </h1>
        <p class="motto">{startText.motto}</p>
        <div class="cast">
          {CAST.map((species) => (
            <Sprite key={species} look={{ species, is_shiny: false }} isAlive />
          ))}
        </div>
        <div class="title-card-actions">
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
      <HubLinks />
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
