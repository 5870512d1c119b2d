// The cards that fill the screen: a chapter's opening, and an ending's epilogue.
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SagaView } from "../play/views";
import { worldText } from "./text";

interface CardProps {
  overline: string;
  title: string;
  onProceed: () => void;
  children: ComponentChildren;
}

function Card({ overline, title, onProceed, children }: CardProps) {
  const button = useRef<HTMLButtonElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    button.current?.focus();
  });
  return (
    <section class="title-card always-dark" aria-labelledby={titleId}>
      <h2 id={titleId}>
        <small>{overline}</small> {title}
      </h2>
      <div aria-live="polite">{children}</div>
      <button
        ref={button}
        type="button"
        class="button primary large"
        aria-describedby={titleId}
        onClick={onProceed}
      >
        {worldText.proceed}
      </button>
    </section>
  );
}

export function ChapterCard({
  chapter,
  onRead,
}: {
  chapter: SagaView["chapter"];
  onRead: () => void;
}) {
  return (
    <Card overline={worldText.chapter(chapter.number)} title={chapter.name} onProceed={onRead}>
      <p>{chapter.summary}</p>
    </Card>
  );
}

export function Epilogue({
  epilogue,
  onRead,
}: {
  epilogue: NonNullable<SagaView["epilogue"]>;
  onRead: () => void;
}) {
  const [index, setIndex] = useState(0);
  const { name, paragraphs } = epilogue;
  return (
    <Card
      overline={worldText.epilogue}
      title={name}
      onProceed={() => (index + 1 < paragraphs.length ? setIndex(index + 1) : onRead())}
    >
      <p key={index}>{paragraphs[index]}</p>
      <small class="soft">
        {index + 1} / {paragraphs.length}
      </small>
    </Card>
  );
}
