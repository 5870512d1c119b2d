// The account: identity, friends, privacy.
import { useState } from "preact/hooks";
import { api } from "../../common/api/client";
import { answered } from "../connection/failures";
import { useFetched } from "../connection/useFetched";
import { notify } from "../parts/notices";
import { Loading, Trouble } from "../parts/Waiting";
import { accountText } from "../text/account";
import type { Account } from "../views";
import { account, changeAccount, fetchAccount } from "./account";
import { GuestNote } from "./Badges";
import { Friends } from "./Friends";
import { IconPicker } from "./IconPicker";
import { InsigniaMark, PlayerName } from "./PlayerName";
import { Privacy } from "./Privacy";

export function AccountScreen() {
  const { failure, reload } = useFetched(fetchAccount);
  const current = account.value;
  if (failure) return <Trouble text={failure} onRetry={reload} />;
  if (!current) return <Loading />;
  return (
    <>
      <GuestNote />
      <Identity account={current} />
      {current.friend_code && <Friends code={current.friend_code} />}
      <Privacy account={current} />
    </>
  );
}

function Identity({ account: { card, nickname_limit, insignia } }: { account: Account }) {
  const [isPicking, setPicking] = useState(false);
  const [nickname, setNickname] = useState(card.name);
  const rename = (event: Event) => {
    event.preventDefault();
    const request = answered(api.PATCH("/api/account", { body: { nickname } }));
    changeAccount(request, () => notify(accountText.saved, "good"));
  };
  const wear = (id: string) =>
    changeAccount(answered(api.PATCH("/api/account", { body: { insignia: id } })));

  return (
    <section class="account-card card">
      <h2>{accountText.identity}</h2>
      <div class="account-row account-identity">
        <PlayerName card={card} />
        <button type="button" class="button" onClick={() => setPicking(true)}>
          {accountText.changeIcon}
        </button>
      </div>
      <form class="account-form" onSubmit={rename}>
        <label>
          {accountText.nickname}
          <input
            class="field"
            value={nickname}
            maxLength={nickname_limit}
            required
            onInput={(event) => setNickname(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button secondary">
          {accountText.save}
        </button>
      </form>
      {insignia.length > 0 && (
        <fieldset>
          <legend>{accountText.insignia}</legend>
          {[...insignia, { id: "", name: accountText.noInsignia, description: "", icon: "" }].map(
            (one) => (
              <label key={one.id} class="account-check">
                <input
                  type="radio"
                  name="insignia"
                  checked={(card.insignia?.id ?? "") === one.id}
                  onChange={() => wear(one.id)}
                />
                {one.id && <InsigniaMark icon={one.icon} name="" />}
                <span>
                  {one.name} <small class="soft">{one.description}</small>
                </span>
              </label>
            ),
          )}
        </fieldset>
      )}
      {isPicking && <IconPicker isShiny={card.is_icon_shiny} onClose={() => setPicking(false)} />}
    </section>
  );
}
