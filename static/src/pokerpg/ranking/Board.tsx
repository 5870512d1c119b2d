// A board: its best players, and the reader's own place.
import { PlayerName } from "../account/PlayerName";
import { iconUrl } from "../parts/Sprite";
import { figure } from "../text/common";
import { pokemonText } from "../text/pokemon";
import { rankingText as text } from "../text/ranking";
import type { Board, Placing, RunCard } from "../views";
import "./ranking.css";

export function BoardView({ board: { top, mine, players } }: { board: Board }) {
  if (top.length === 0) return <p class="board-note card soft">{text.empty}</p>;
  return (
    <>
      {mine && <p class="board-note card board-mine">{text.mine(mine.position, players)}</p>}
      <ol class="board" aria-label={text.board}>
        {top.map((placing, place) => (
          <Row key={place} placing={placing} />
        ))}
        {mine && !top.some(({ is_mine }) => is_mine) && <Row placing={mine} />}
      </ol>
    </>
  );
}

function Row({ placing: { position, player, run, is_mine } }: { placing: Placing }) {
  return (
    <li class="placing card" data-position={position} aria-current={is_mine || undefined}>
      <span class="placing-position">{text.position(position)}</span>
      <PlayerName card={player} />
      <strong class="placing-score">{figure(run.score)}</strong>
      <RunLine run={run} />
    </li>
  );
}

export function RunLine({ run }: { run: RunCard }) {
  return (
    <small class="run-line soft">
      <img src={iconUrl(run.look)} alt="" width={28} height={28} />
      {run.species_name} {pokemonText.level(run.level)} · {run.mode} · {run.region_name}
      {run.played_offline && ` · ${text.partlyOffline}`}
    </small>
  );
}
