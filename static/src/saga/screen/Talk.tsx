// A conversation's page: its lines one at a time, each with its speaker, and then the answers.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Sprite } from "../../pokerpg/parts/Sprite";
import { useKeys } from "../../pokerpg/parts/useKeys";
import { prefersStillness } from "../../pokerpg/playback/pace";
import type { Offer } from "../../pokerpg/views";
import { personPicture } from "../art/people";
import type { Look } from "../catalogue";
import { canvasOf, contextOf } from "../map/canvases";
import type { SpokenLine, TalkView } from "../play/views";
import { worldText } from "./text";
import { moveFocus } from "./World";
import "./talk.css";

const LETTERS_A_SECOND = 70;

interface TalkProps {
  talk: TalkView;
  take: (offer: Offer) => void;
}

export function Talk({ talk, take }: TalkProps) {
  const [read, setRead] = useState({ page: talk.page, index: 0 });
  const index = read.page === talk.page ? read.index : 0;
  // A menu that comes round again has no line of its own, and keeps the last one.
  const kept = useRef<SpokenLine | undefined>(undefined);
  const line = talk.lines[index] ?? kept.current;
  kept.current = line;
  const { shown, isWhole, finish } = useTypewriter(line);
  const isLast = index >= talk.lines.length - 1;
  const answers = isLast && isWhole ? talk.answers : [];

  const proceed = () => {
    if (!isWhole) finish();
    else if (!isLast) setRead({ page: talk.page, index: index + 1 });
    else if (talk.proceed) take(talk.proceed);
  };
  useKeys({
    ...Object.fromEntries(
      answers.map(({ offer }, place) => [String(place + 1), () => take(offer)]),
    ),
    arrowdown: () => moveFocus(1),
    arrowup: () => moveFocus(-1),
  });
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // The box itself takes the focus from a menu, so that a hurried Enter picks no answer.
    (box.current?.querySelector<HTMLElement>(".talk-next") ?? box.current)?.focus();
  }, [talk.page, answers.length]);

  return (
    <section ref={box} class="talk" tabIndex={-1} aria-label={worldText.talk}>
      {answers.length > 0 && (
        <fieldset class="talk-answers" aria-label={worldText.answers}>
          {answers.map(({ text, offer }, place) => (
            <button
              key={`${talk.page}${text}`}
              type="button"
              class="button"
              aria-keyshortcuts={String(place + 1)}
              onClick={() => take(offer)}
            >
              {text}
            </button>
          ))}
        </fieldset>
      )}
      <div
        class="talk-box"
        data-voice={line?.is_notice ? "notice" : line?.speaker ? "speech" : "narration"}
      >
        {line?.figure && (
          <div class="talk-portrait">
            {line.figure.pokemon && <Sprite look={line.figure.pokemon} />}
            {line.figure.person && <Bust look={line.figure.person} />}
          </div>
        )}
        <div class="talk-words" aria-hidden="true">
          {line?.speaker && (
            <strong>
              {line.speaker} <small>{line.title}</small>
            </strong>
          )}
          <p>
            {line?.text.slice(0, shown)}
            <span>{line?.text.slice(shown)}</span>
          </p>
        </div>
        <p class="visually-hidden" aria-live="polite">
          {line?.speaker ? `${line.speaker}: ${line.text}` : line?.text}
        </p>
        {answers.length === 0 && (
          <button
            type="button"
            class="talk-next"
            aria-label={worldText.proceed}
            onClick={proceed}
          />
        )}
      </div>
    </section>
  );
}

function useTypewriter(line: SpokenLine | undefined) {
  const length = line?.text.length ?? 0;
  const [typed, setTyped] = useState({ text: line?.text, count: 0 });
  const shown = prefersStillness() ? length : typed.text === line?.text ? typed.count : 0;
  const isWhole = shown >= length;
  useEffect(() => {
    if (isWhole) return;
    const start = performance.now();
    const timer = setInterval(() => {
      const count = Math.ceil(((performance.now() - start) / 1000) * LETTERS_A_SECOND);
      setTyped((before) => ({
        text: line?.text,
        count: Math.max(count, before.text === line?.text ? before.count : 0),
      }));
    }, 30);
    return () => clearInterval(timer);
  }, [line?.text, isWhole]);
  return { shown, isWhole, finish: () => setTyped({ text: line?.text, count: length }) };
}

function Bust({ look }: { look: Look }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const context = contextOf(canvas.current);
    context.clearRect(0, 0, 32, 32);
    context.drawImage(canvasOf(personPicture(look, "down")), 0, look.age === "child" ? -8 : -2);
  }, [look]);
  return <canvas ref={canvas} width={32} height={32} />;
}
