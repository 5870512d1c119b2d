// The room's conversation.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { chatText as text } from "../../text/rooms";
import { useRoom } from "../context";
import { MemberDialog } from "./MemberDialog";
import { SeatInsignia } from "./SeatInsignia";

const NEAR_THE_END_PX = 60;

export function Chat() {
  const { session, view } = useRoom();
  const [draft, setDraft] = useState("");
  const box = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  useLayoutEffect(() => {
    if (isFollowing.current) box.current?.scrollTo(0, box.current.scrollHeight);
  });

  const send = async (event: Event) => {
    event.preventDefault();
    if (!draft.trim()) return;
    setDraft("");
    isFollowing.current = true;
    // A message that is refused comes back to the box, ahead of anything typed since.
    if (!(await session.send({ kind: "say", text: draft }))) setDraft((since) => draft + since);
  };

  return (
    <section class="panel card chat" aria-label={text.title}>
      <h2>{text.title}</h2>
      <div
        ref={box}
        class="chat-lines"
        role="log"
        aria-label={text.title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          isFollowing.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
        }}
      >
        {view.chat.map((line) => (
          <p
            key={line.id}
            class={line.seat === null ? "soft" : ""}
            data-own={line.seat === view.me}
          >
            {line.seat !== null && (
              <bdi class="chat-name">
                {line.name}
                <SeatInsignia seat={line.seat} />:{" "}
              </bdi>
            )}
            <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      <ReportTheDeparted />
      <form onSubmit={send}>
        <input
          class="field"
          aria-label={text.field}
          placeholder={text.field}
          maxLength={view.message_length}
          autocomplete="off"
          enterkeyhint="send"
          value={draft}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        />
        <button type="submit" class="button" aria-disabled={view.chat_refusal !== null}>
          {text.send}
        </button>
      </form>
      {view.chat_refusal && <p class="refusal">{view.chat_refusal}</p>}
    </section>
  );
}

/** Leaving, or being kicked, takes a member's card away but not what they wrote. */
function ReportTheDeparted() {
  const { chat, members } = useRoom().view;
  const [accused, setAccused] = useState<{ seat: number; name: string } | null>(null);
  const names = new Map<number, string>();
  for (const { seat, name } of chat) if (seat !== null) names.set(seat, name);
  for (const { seat } of members) names.delete(seat);

  return (
    <>
      {[...names].map(([seat, name]) => (
        <button
          key={seat}
          type="button"
          class="button quiet chat-report"
          onClick={() => setAccused({ seat, name })}
        >
          {text.reportGone(name)}
        </button>
      ))}
      {accused && (
        <MemberDialog member={{ ...accused, offers: [] }} onClose={() => setAccused(null)} />
      )}
    </>
  );
}
