// One's friend code, and the lists of friends, requests and blocks.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../common/api/client";
import { addresses } from "../addresses";
import { answered } from "../connection/failures";
import { useFetched } from "../connection/useFetched";
import { copy } from "../parts/clipboard";
import { Confirmation } from "../parts/Dialog";
import { Link } from "../parts/Link";
import { Trouble } from "../parts/Waiting";
import { friendsText as text } from "../text/account";
import { profileText } from "../text/ranking";
import type { Acquaintance, Circle } from "../views";
import { attempt, fetchAccount } from "./account";
import { PlayerName } from "./PlayerName";

interface Deed {
  label: string;
  run: (code: string) => Promise<Circle>;
  /** Asked first, where the deed is hard to take back. */
  warning?: string;
}

const fetchCircle = () => answered(api.GET("/api/friends"));
const about = (code: string) => ({ params: { path: { code } } });
const part = (code: string) => answered(api.DELETE("/api/friends/{code}", about(code)));

const ACCEPT: Deed = {
  label: text.accept,
  run: (code) => answered(api.PUT("/api/friends/{code}", about(code))),
};
const BLOCK: Deed = {
  label: text.block,
  run: (code) => answered(api.PUT("/api/friends/{code}/block", about(code))),
  warning: text.blockText,
};
const UNBLOCK: Deed = {
  label: text.unblock,
  run: (code) => answered(api.DELETE("/api/friends/{code}/block", about(code))),
};
const DEEDS: Record<keyof Circle, Deed[]> = {
  received: [ACCEPT, { label: text.decline, run: part }, BLOCK],
  friends: [{ label: text.remove, run: part, warning: text.removeText }, BLOCK],
  sent: [{ label: text.cancel, run: part }],
  blocked: [UNBLOCK],
};

export function Friends({ code }: { code: string }) {
  const { data, failure, reload } = useFetched(fetchCircle);
  const [changed, setChanged] = useState<Circle | null>(null);
  const [typed, setTyped] = useState("");
  const [doubt, setDoubt] = useState<{ deed: Deed; whom: Acquaintance } | null>(null);
  const circle = changed ?? data;

  const perform = (deed: Deed, whom: Acquaintance) =>
    attempt(deed.run(whom.code).then(recount), setChanged);
  const ask = (event: Event) => {
    event.preventDefault();
    attempt(answered(api.POST("/api/friends", { body: { code: typed } })).then(recount), (now) => {
      setChanged(now);
      setTyped("");
    });
  };
  const list = (name: keyof Circle, title?: string) => (
    <People title={title} people={circle?.[name] ?? []}>
      {(whom) => (
        <>
          {name === "friends" && (
            <Link to={addresses.hub("perfil", whom.code)} class="button secondary">
              {profileText.open}
            </Link>
          )}
          {DEEDS[name].map((deed) => (
            <button
              key={deed.label}
              type="button"
              class={`button ${deed === ACCEPT ? "primary" : ""}`}
              onClick={() => (deed.warning ? setDoubt({ deed, whom }) : perform(deed, whom))}
            >
              {deed.label}
            </button>
          ))}
        </>
      )}
    </People>
  );

  return (
    <section class="account-card card" aria-label={text.title}>
      <h2>{text.title}</h2>
      <div class="account-row">
        <p>
          {text.myCode} <strong class="friend-code">{code}</strong>
        </p>
        <button type="button" class="button" onClick={() => copy(code, text.copied)}>
          {text.copy}
        </button>
      </div>
      <form class="account-form" onSubmit={ask}>
        <label>
          {text.code}
          <input
            class="field"
            value={typed}
            maxLength={12}
            autoCapitalize="characters"
            autoComplete="off"
            required
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button secondary">
          {text.ask}
        </button>
      </form>
      {failure && <Trouble text={failure} onRetry={reload} />}
      {list("received", text.received)}
      {circle?.friends.length === 0 && <p class="soft">{text.none}</p>}
      {list("friends")}
      {list("sent", text.sent)}
      {list("blocked", text.blocked)}
      {doubt && (
        <Confirmation
          title={text.sure(doubt.deed.label, doubt.whom.card.name)}
          text={doubt.deed.warning ?? ""}
          action={doubt.deed.label}
          onConfirm={() => perform(doubt.deed, doubt.whom)}
          onClose={() => setDoubt(null)}
        />
      )}
    </section>
  );
}

interface PeopleProps {
  title: string | undefined;
  people: Acquaintance[];
  children: (whom: Acquaintance) => ComponentChildren;
}

function People({ title, people, children: buttonsFor }: PeopleProps) {
  if (people.length === 0) return null;
  return (
    <>
      {title && <h3>{title}</h3>}
      <ul class="people">
        {people.map((whom) => (
          <li key={whom.code} class="account-row">
            <PlayerName card={whom.card} />
            <span class="people-buttons">{buttonsFor(whom)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** The account carries the number of requests that wait. */
async function recount(circle: Circle): Promise<Circle> {
  await fetchAccount();
  return circle;
}
