// Opening a room, entering one by its code, and the public list.
import { useEffect, useRef, useState } from "preact/hooks";
import { attempt } from "../account/account";
import { addresses } from "../addresses";
import { useFetched } from "../connection/useFetched";
import { go } from "../navigation";
import { Link } from "../parts/Link";
import { Loading, Trouble } from "../parts/Waiting";
import { directoryText as text } from "../text/rooms";
import { fetchDirectory, openRoom } from "./requests";
import type { Listing, RoomMode } from "./views";
import "./directory.css";

const REFRESH_MS = 5000;
const CODE_LENGTH = 4;

export function RoomsScreen() {
  const { data: fresh, failure, reload } = useFetched(fetchDirectory);
  // One refresh that fails must not take the screen from under whoever is typing a code.
  const latest = useRef(fresh);
  latest.current = fresh ?? latest.current;
  const data = latest.current;
  const [code, setCode] = useState("");
  const [isOpening, setOpening] = useState(false);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [reload]);

  const open = async (mode: RoomMode) => {
    setOpening(true);
    await attempt(openRoom(mode), ({ view }) => go(addresses.room(view.code)));
    setOpening(false);
  };
  const enter = (event: Event) => {
    event.preventDefault();
    go(addresses.room(code.toUpperCase()));
  };

  if (!data) return failure ? <Trouble text={failure} onRetry={reload} /> : <Loading />;
  return (
    <>
      <p class="soft">{text.pitch}</p>
      {data.mine.length > 0 && <Rooms title={text.mine} rooms={data.mine} action={text.resume} />}
      <section class="panel card">
        <h2>{text.create}</h2>
        <div class="room-modes">
          {data.modes.map(({ mode, tag }) => (
            <button
              key={mode}
              type="button"
              class="button secondary"
              disabled={isOpening}
              onClick={() => open(mode)}
            >
              {text.open(tag.label)}
              <small>{tag.description}</small>
            </button>
          ))}
        </div>
      </section>
      <form class="panel card" onSubmit={enter}>
        <h2>{text.join}</h2>
        <div class="room-entry">
          <input
            class="field"
            aria-label={text.code}
            placeholder="XXXX"
            required
            pattern={`[A-Za-z]{${CODE_LENGTH}}`}
            title={text.code}
            maxLength={CODE_LENGTH}
            autocapitalize="characters"
            autocomplete="off"
            spellcheck={false}
            value={code}
            onInput={({ currentTarget }) => setCode(currentTarget.value)}
          />
          <button type="submit" class="button primary">
            {text.enter}
          </button>
        </div>
      </form>
      <Rooms title={text.public} rooms={data.public} action={text.enter} />
      {failure && <p class="refusal">{failure}</p>}
      {data.wins + data.losses > 0 && <p class="soft">{text.record(data.wins, data.losses)}</p>}
    </>
  );
}

function Rooms({ title, rooms, action }: { title: string; rooms: Listing[]; action: string }) {
  return (
    <section class="panel card" aria-label={title}>
      <h2>{title}</h2>
      {rooms.length === 0 && <p class="soft">{text.none}</p>}
      <ul class="room-list">
        {rooms.map(({ code, title, host, members, is_fighting }) => (
          <li key={code}>
            <span>
              <strong>{title}</strong>
              <small class="soft">
                <bdi>{text.by(host)}</bdi> · {members.value}/{members.full}
                {is_fighting && ` · ${text.fighting}`}
              </small>
            </span>
            <Link to={addresses.room(code)} class="button primary">
              {action}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
