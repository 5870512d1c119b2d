// A room between fights.

import { useState } from "preact/hooks";
import { type Taker, TakerContext } from "../../journey/context";
import { Question } from "../../journey/Question";
import { LogPanel } from "../../panels/LogPanel";
import { copy } from "../../parts/clipboard";
import { Dialog } from "../../parts/Dialog";
import { notify } from "../../parts/notices";
import { friendsText, roomText as text } from "../../text/rooms";
import { FriendsDialog } from "../company/FriendsDialog";
import { RoomButton, useRoom } from "../context";
import type { LobbyView } from "../views";
import { Bringing } from "./Bringing";
import { MemberCard } from "./MemberCard";
import { Options } from "./Options";
import { Preparation, RoomBoss } from "./Preparation";
import { Trade } from "./Trade";
import "./lobby.css";

export function Lobby({ lobby }: { lobby: LobbyView }) {
  const { session, view } = useRoom();
  const question = lobby.loan?.question;
  const isHost = view.members.some(({ seat, is_host }) => is_host && seat === view.me);
  const hasBrought = view.members.some(({ seat, stakes }) => stakes && seat === view.me);
  const answering: Taker = {
    player: session.player,
    take: ({ command, refusal }) => {
      if (refusal) notify(refusal);
      else if (command.kind === "answer" && session.unanswered.value.length === 0) {
        session.send({ kind: "run_errand", errand: command });
      }
    },
  };

  return (
    <>
      <div class="room-main">
        <Aftermath />
        {question && (
          <TakerContext.Provider value={answering}>
            <Question key={question.title} question={question} />
          </TakerContext.Provider>
        )}
        {view.trade && <Trade trade={view.trade} />}
        <Invitation />
        {lobby.boss && <RoomBoss boss={lobby.boss} isRaid={lobby.picks !== null} />}
        {lobby.picks ? <Preparation picks={lobby.picks} /> : <Bringing lobby={lobby} />}
        <ul class="members" aria-label={text.members}>
          {view.members.map((member) => (
            <MemberCard key={member.seat} member={member} />
          ))}
        </ul>
        <div class="pinned-bar lobby-bar">
          <p role="status">{(hasBrought && lobby.ready.refusal) || lobby.start.refusal}</p>
          <div class="button-row">
            <RoomButton offer={lobby.ready} class={isReady(lobby) ? "" : "secondary"} />
            {isHost && <RoomButton offer={lobby.start} class="primary" />}
          </div>
        </div>
      </div>
      <section class="panel card room-aside" aria-label={text.settings}>
        <h2>{text.settings}</h2>
        {!isHost && <p class="soft">{text.hostDecides}</p>}
        {lobby.settings.map(({ title, note, options }) => (
          <div key={title} class="setting">
            {isHost ? (
              <Options title={title} options={options} />
            ) : (
              <strong>
                {title}: {options.find(({ is_current }) => is_current)?.offer.label}
              </strong>
            )}
            <small class="soft">{note}</small>
          </div>
        ))}
      </section>
    </>
  );
}

const isReady = ({ ready: { command } }: LobbyView) =>
  command.kind === "set_ready" && !command.is_ready;

function Invitation() {
  const { code, title } = useRoom().view;
  const [isCalling, setCalling] = useState(false);
  const link = `${location.origin}/?sala=${code}`;
  return (
    <section class="card room-code" aria-label={text.code}>
      <p>
        <strong>{code}</strong>
        <span>{title}</span>
      </p>
      <div>
        <button type="button" class="button" onClick={() => copy(code, text.codeCopied)}>
          {text.copyCode}
        </button>
        <button type="button" class="button" onClick={() => copy(link, text.linkCopied)}>
          {text.copyLink}
        </button>
        <button type="button" class="button" onClick={() => setCalling(true)}>
          {friendsText.call}
        </button>
      </div>
      {isCalling && <FriendsDialog room={code} onClose={() => setCalling(false)} />}
    </section>
  );
}

/** How the last fight or trade went, and what it did to one's journey. */
function Aftermath() {
  const { session, view } = useRoom();
  const [isReading, setReading] = useState(false);
  const { log } = session.player;
  if (!view.verdict && view.report.length === 0 && log.value.length === 0) return null;

  return (
    <section class="card aftermath" data-verdict={view.verdict?.id} aria-label={text.report}>
      {view.verdict && <h2>{view.verdict.label}</h2>}
      <div role="status">
        {view.report.map((line, index) => (
          <p key={index} data-tone={line.tone}>
            {line.text}
          </p>
        ))}
      </div>
      {session.player.view.value.ring.step > 0 && (
        <button type="button" class="button" onClick={() => setReading(true)}>
          {text.pastTurns}
        </button>
      )}
      {isReading && (
        <Dialog title={text.pastTurns} onClose={() => setReading(false)}>
          <LogPanel />
        </Dialog>
      )}
    </section>
  );
}
