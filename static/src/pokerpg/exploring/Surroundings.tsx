// The region's routes, and who lives and waits on this one.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Backdrop } from "../backdrops/Backdrop";
import { RouteBoss } from "../bosses/RouteBoss";
import { useJourney } from "../journey/context";
import { OfferButton, Refusals } from "../journey/OfferButton";
import { Icon } from "../parts/Icon";
import { Sprite } from "../parts/Sprite";
import { exploringText } from "../text/journey";
import { wildlifeText } from "../text/missions";
import { pokemonText } from "../text/pokemon";
import type { Challenge, PlaceView, RouteCard } from "../views";
import { RouteDex } from "./RouteDex";
import { Hunt, RepelNotice } from "./Sway";
import "./exploring.css";

interface SurroundingsProps {
  routes: RouteCard[];
  place: PlaceView;
}

export function Surroundings({ routes, place }: SurroundingsProps) {
  const { challenges, wildlife, cross } = place;
  const row = useRef<HTMLElement>(null);
  const current = routes.findIndex((route) => route.is_current);
  useLayoutEffect(() => {
    const card = row.current?.children[current];
    if (!row.current || !(card instanceof HTMLElement)) return;
    row.current.scrollLeft = card.offsetLeft - (row.current.clientWidth - card.clientWidth) / 2;
  }, [current]);

  return (
    <>
      {wildlife?.repel && <RepelNotice repel={wildlife.repel} />}
      <nav ref={row} class="card-row" aria-label={exploringText.routes}>
        {routes.map((route) => (
          <Route key={route.id} route={route} />
        ))}
      </nav>
      {place.boss && <RouteBoss challenge={place.boss} />}
      {challenges.map((challenge) => (
        <ChallengeCard key={challenge.title} challenge={challenge} />
      ))}
      {cross && (
        <OfferButton offer={cross}>
          <Icon name="compass" />
          {wildlifeText.cross}
        </OfferButton>
      )}
      {wildlife && <RouteDex dex={wildlife.dex} />}
      {wildlife?.hunt && <Hunt hunt={wildlife.hunt} />}
    </>
  );
}

function Route({ route }: { route: RouteCard }) {
  const { take } = useJourney();
  const { travel, is_current } = route;
  return (
    <button
      type="button"
      class="place-card"
      aria-current={is_current && "location"}
      aria-disabled={!is_current && travel.refusal !== null}
      onClick={() => take(travel)}
    >
      <span class="place-card-picture">
        <Backdrop biome={route.biome} still />
        <span class="chip">
          {route.kind === "sanctuary"
            ? exploringText.sanctuary
            : exploringText.routeNumber(route.number)}
        </span>
        {!route.is_open && <Icon name="lock" />}
        {route.is_alpha_beaten && (
          <span class="place-card-crown" role="img" aria-label={exploringText.alphaBeaten}>
            <Icon name="crown" />
          </span>
        )}
      </span>
      <strong>{route.name}</strong>
      <small>
        {(!is_current && travel.refusal) || exploringText.levels(route.min_level, route.max_level)}
        {route.is_exhausted && <b class="place-card-exhausted"> · {wildlifeText.exhausted}</b>}
      </small>
      {route.climate.length > 0 && (
        <small>🌦 {route.climate.map(({ label }) => label).join(" · ")}</small>
      )}
    </button>
  );
}

function ChallengeCard({ challenge }: { challenge: Challenge }) {
  const { title, description, foes, is_beaten, offer } = challenge;
  return (
    <section class="challenge card" aria-label={title}>
      <div class="challenge-foes">
        {foes.map(({ name, look, level }) => (
          <span key={look.species}>
            <Sprite look={look} />
            <small>
              <span class="visually-hidden">{name} </span>
              {pokemonText.level(level)}
            </small>
          </span>
        ))}
      </div>
      <div class="challenge-words">
        <h3>
          {title} {is_beaten && <span class="chip chip-up">{exploringText.beaten}</span>}
        </h3>
        <p class="soft">{description}</p>
        <Refusals offers={[offer]} />
      </div>
      <OfferButton offer={offer} class="danger">
        {exploringText.challenge}
      </OfferButton>
    </section>
  );
}
