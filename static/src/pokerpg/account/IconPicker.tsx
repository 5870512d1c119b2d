// Choosing any species, shiny or not, as one's icon.
import { useState } from "preact/hooks";
import { api } from "../../common/api/client";
import { answered } from "../connection/failures";
import { useFetched } from "../connection/useFetched";
import { Dialog } from "../parts/Dialog";
import { iconUrl } from "../parts/Sprite";
import { Loading, Trouble } from "../parts/Waiting";
import { accountText } from "../text/account";
import { changeAccount } from "./account";

const PAGE = 36;

export const fetchIcons = () => answered(api.GET("/api/pokerpg/icons"));
const plain = (text: string) => text.normalize("NFD").replace(/\W/g, "").toLowerCase();

export function iconsMatching(icons: Awaited<ReturnType<typeof fetchIcons>>, search: string) {
  const wanted = plain(search);
  return icons.filter((one) => one.species.includes(wanted) || one.number === +wanted);
}

export function IconPicker(props: { isShiny: boolean; onClose: () => void }) {
  const { data, failure, reload } = useFetched(fetchIcons);
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(PAGE);
  const [is_shiny, setShiny] = useState(props.isShiny);
  const found = data && iconsMatching(data, search);
  const choose = (species: string) => {
    const request = answered(api.PUT("/api/pokerpg/icon", { body: { species, is_shiny } }));
    changeAccount(request, props.onClose);
  };

  return (
    <Dialog title={accountText.changeIcon} onClose={props.onClose}>
      <div class="account-form">
        <label>
          {accountText.searchIcon}
          <input
            class="field"
            type="search"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        </label>
        <label class="account-check">
          <input type="checkbox" checked={is_shiny} onChange={() => setShiny(!is_shiny)} />
          {accountText.shiny}
        </label>
      </div>
      {failure ? <Trouble text={failure} onRetry={reload} /> : !found && <Loading />}
      {found?.length === 0 && <p class="soft">{accountText.noIcon}</p>}
      <div class="icon-grid">
        {found?.slice(0, shown).map(({ species, name }) => (
          <button key={species} type="button" class="button" onClick={() => choose(species)}>
            <img class="player-icon" src={iconUrl({ species, is_shiny })} alt="" loading="lazy" />
            {name}
          </button>
        ))}
      </div>
      {found && found.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + 3 * PAGE)}>
          {accountText.moreIcons}
        </button>
      )}
    </Dialog>
  );
}
