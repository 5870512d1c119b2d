// A player's say over their data: being counted, downloading it, leaving, deleting it.
import { useState } from "preact/hooks";
import { api } from "../../common/api/client";
import { addresses } from "../addresses";
import { answered } from "../connection/failures";
import { unsubscribe } from "../notifications/reminders";
import { whenLoaded } from "../offline/gate";
import { Dialog } from "../parts/Dialog";
import { saveAsFile } from "../parts/saveAsFile";
import { accountText } from "../text/account";
import type { Account } from "../views";
import { attempt } from "./account";
import { CountedSwitch } from "./CountedSwitch";

/** A whole page load, so that nothing of the last player stays in memory. */
const startAfresh = () => location.assign(addresses.start);

export function Privacy({ account: { email } }: { account: Account }) {
  const [isErasing, setErasing] = useState(false);
  const eraseLabel = accountText.erase(email === null);
  const download = () =>
    attempt(answered(api.POST("/api/account/export", { parseAs: "blob" })), (data) =>
      saveAsFile(data, accountText.downloadName),
    );
  // Whoever uses this browser next must not get this player's reminders.
  const signOut = () =>
    attempt(
      unsubscribe().then(() => answered(api.POST("/api/account/sign-out"))),
      startAfresh,
    );

  return (
    <section class="account-card card">
      <h2>{accountText.privacy}</h2>
      {email && <p>{accountText.signedInAs(email)}</p>}
      <CountedSwitch />
      <button type="button" class="button" onClick={download}>
        {accountText.download}
      </button>
      {email !== null && (
        <button type="button" class="button" onClick={signOut}>
          {accountText.signOut}
        </button>
      )}
      <button type="button" class="button danger" onClick={() => setErasing(true)}>
        {eraseLabel}
      </button>
      {isErasing && <Erasure title={eraseLabel} onClose={() => setErasing(false)} />}
    </section>
  );
}

function Erasure({ title, onClose }: { title: string; onClose: () => void }) {
  const [typed, setTyped] = useState("");
  const confirmation = accountText.eraseWord;
  const erase = () => {
    onClose();
    const erased = answered(api.POST("/api/account/erase", { body: { confirmation } }));
    attempt(
      erased.then(async () => (await whenLoaded())?.forgetPlayer()),
      startAfresh,
    );
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{accountText.eraseText}</p>
      <label>
        {accountText.erasePrompt}
        <input class="field" onInput={(event) => setTyped(event.currentTarget.value)} />
      </label>
      <button
        type="button"
        class="button danger"
        disabled={typed.trim().toUpperCase() !== confirmation}
        onClick={erase}
      >
        {accountText.eraseAction}
      </button>
    </Dialog>
  );
}
