// The ranking, overall or of the species that the address names.
import { useCallback } from "preact/hooks";
import { api } from "../../common/api/client";
import { account } from "../account/account";
import { addresses } from "../addresses";
import { answered } from "../connection/failures";
import { useOptional } from "../connection/useFetched";
import { Loaded } from "../hub/Hub";
import type { HubProps } from "../hub/screens";
import { replace } from "../navigation";
import { accountText } from "../text/account";
import { rankingText as text } from "../text/ranking";
import { BoardView } from "./Board";

const fetchSpecies = () => answered(api.GET("/api/pokerpg/ranking/species"));

export function RankingScreen({ parts: [species = ""] }: HubProps) {
  const { data: ranked = [] } = useOptional(fetchSpecies);
  const fetchBoard = useCallback(
    () => answered(api.GET("/api/pokerpg/ranking", { params: { query: { species } } })),
    [species],
  );
  return (
    <>
      <p class="soft">{text.about}</p>
      <label class="hub-choice">
        {text.which}
        <select
          class="field"
          value={species}
          onChange={(event) => replace(addresses.hub("ranking", event.currentTarget.value))}
        >
          <option value="">{text.overall}</option>
          {ranked.map(({ id, name, players }) => (
            <option key={id} value={id}>
              {text.species(name, players)}
            </option>
          ))}
        </select>
      </label>
      <Loaded key={species} fetch={fetchBoard}>
        {(board) => (
          <>
            {!board.mine && <HowToEnter />}
            <BoardView board={board} />
          </>
        )}
      </Loaded>
    </>
  );
}

function HowToEnter() {
  if (!account.value) return null;
  if (account.value.email !== null) return <p class="board-note card">{text.absent}</p>;
  return (
    <div class="board-note card">
      <p>{text.guest}</p>
      <a href={addresses.signInFor("ranking")} class="button primary">
        {accountText.signIn}
      </a>
    </div>
  );
}
