// The battle that a shared link shows to anybody.
import { useCallback } from "preact/hooks";
import { api } from "../../common/api/client";
import { addresses } from "../addresses";
import { answered } from "../connection/failures";
import { Loaded } from "../hub/Hub";
import type { HubProps } from "../hub/screens";
import { Link } from "../parts/Link";
import { historyText as text } from "../text/history";
import { Replay } from "./Replay";

export function SharedBattleScreen({ parts: [token = "-"] }: HubProps) {
  const fetchFilm = useCallback(
    () => answered(api.GET("/api/pokerpg/shared-battles/{token}", { params: { path: { token } } })),
    [token],
  );
  return (
    <Loaded fetch={fetchFilm}>
      {(film) => (
        <Replay film={film}>
          <Link to={addresses.start} class="button secondary">
            {text.invitation}
          </Link>
        </Replay>
      )}
    </Loaded>
  );
}
