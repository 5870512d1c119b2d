// A career's numbers, its Hall of Fame and its best journeys.
import { useState } from "preact/hooks";
import { Backdrop } from "../backdrops/Backdrop";
import { Loaded } from "../hub/Hub";
import { StatTable, Trait } from "../panels/SheetPanel";
import { TypeChips } from "../parts/Chips";
import { Dialog } from "../parts/Dialog";
import { MoveFacts, MoveHeading } from "../parts/MoveFacts";
import { Sprite } from "../parts/Sprite";
import { careerText, duration, outOf } from "../text/career";
import { figure, money } from "../text/common";
import { pokemonText } from "../text/pokemon";
import { startText } from "../text/start";
import { type CareerView, type FamerView, fetchCareer, type PastJourney } from "./career";
import { Numbers, Shelf, SpeciesIcon } from "./pieces";
import "./records.css";

export function CareerScreen() {
  return <Loaded fetch={fetchCareer}>{(view) => <Career view={view} />}</Loaded>;
}

function Career({ view }: { view: CareerView }) {
  const { headline } = view;
  const { favourite } = headline;
  return (
    <div class="career-page career-records">
      <div class="career-banner card">
        <div class="portrait">
          <Backdrop biome="sanctuary" still />
          {favourite && <Sprite look={favourite.look} isAlive />}
        </div>
        <div>
          <small class="soft">{careerText.favourite}</small>
          {favourite && <h2>{favourite.name}</h2>}
          <p>
            {favourite
              ? careerText.journeys(headline.journeys, headline.journeys_won)
              : careerText.noFavourite}
          </p>
        </div>
        <div>
          <small class="soft">{careerText.savings}</small>
          <h2>{money(view.savings)}</h2>
          <p>{careerText.savingsRule(view.savings_percent)}</p>
        </div>
      </div>
      <Numbers
        of={[
          [careerText.bestScore, figure(headline.best_score)],
          [careerText.topLevel, figure(headline.top_level)],
          [careerText.mostMoney, money(headline.most_money)],
          [careerText.mostMissions, figure(headline.most_missions)],
          [careerText.time, duration(headline.seconds_played)],
          [careerText.knockouts, figure(headline.knockouts)],
          [careerText.seen, figure(headline.species_seen)],
          [careerText.befriended, figure(headline.species_befriended)],
          [careerText.toBefriend, figure(headline.species_in_all - headline.species_befriended)],
          [careerText.shinies, figure(headline.shinies_seen)],
          [careerText.ownShinies, figure(headline.shinies_befriended)],
          [careerText.badges, figure(headline.badges)],
        ]}
      />
      <Hall famers={view.hall} size={view.hall_size} />
      {view.bests.length > 0 && (
        <Shelf title={careerText.bests}>
          <ul class="medals">
            {view.bests.map((journey) => (
              <li key={journey.look.species} class="past-journey">
                <SpeciesIcon look={journey.look} />
                <span>
                  <b>{journey.species_name}</b>
                  <small class="soft">{describe(journey)}</small>
                </span>
                <b>{startText.points(journey.score)}</b>
              </li>
            ))}
          </ul>
        </Shelf>
      )}
    </div>
  );
}

const describe = ({ level, mode, region, result }: PastJourney) =>
  [pokemonText.level(level), mode, region, startText.results[result]].join(" · ");

function Hall({ famers, size }: { famers: FamerView[]; size: number }) {
  const [opened, open] = useState<FamerView | null>(null);
  const places = famers.map((famer, index) => ({ famer, place: index + 1 }));
  return (
    <Shelf
      title={careerText.hall}
      count={outOf(famers.length, size)}
      rule={careerText.hallRule(size)}
    >
      <ul class="hall">
        {places.map(({ famer, place }) => (
          <li key={place}>
            <button type="button" data-type={famer.types[0]?.id} onClick={() => open(famer)}>
              <span class={place <= 3 ? "chip chip-boss" : "chip"}>{careerText.place(place)}</span>
              <Sprite look={famer.journey.look} />
              <b>{famer.journey.name}</b>
              <small>{pokemonText.level(famer.journey.level)}</small>
            </button>
          </li>
        ))}
      </ul>
      {opened && <FamerDialog famer={opened} onClose={() => open(null)} />}
    </Shelf>
  );
}

function FamerDialog({ famer, onClose }: { famer: FamerView; onClose: () => void }) {
  const { journey } = famer;
  return (
    <Dialog title={journey.name} onClose={onClose}>
      <div class="chips">
        <SpeciesIcon look={journey.look} />
        <b>{journey.species_name}</b>
        <TypeChips types={famer.types} />
      </div>
      <p class="soft">
        {describe(journey)} · {startText.points(journey.score)}
      </p>
      <StatTable stats={famer.stats} />
      <div>
        <Trait name={pokemonText.nature} tag={famer.nature} />
        <Trait name={pokemonText.ability} tag={famer.ability} />
        {famer.item && (
          <p>
            <span class="soft">{pokemonText.item}</span> <strong>{famer.item}</strong>
          </p>
        )}
        {famer.moves.map((move) => (
          <details key={move.id} class="fold">
            <summary>
              <MoveHeading move={move} />
            </summary>
            <MoveFacts move={move} />
          </details>
        ))}
      </div>
    </Dialog>
  );
}
