// What is written over the map: the party's health, and lines that come and fold away.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useJourney } from "../../pokerpg/journey/context";
import { Bar } from "../../pokerpg/parts/Bar";
import { Icon } from "../../pokerpg/parts/Icon";
import { iconUrl } from "../../pokerpg/parts/Sprite";
import type { SagaView } from "../play/views";
import { useNews } from "./news";
import { worldText } from "./text";

const SHOWN_MS = { place: 3500, quest: 6000, log: 4000 };

export function Captions({ saga }: { saga: SagaView }) {
  const { player } = useJourney();
  const { map, objective, talk, chapter } = saga;
  const line = player.log.value.at(-1);
  // A conversation tells its own news, and the map's name has its own caption.
  const told = useRef(line?.id);
  if (talk || line?.tone === "heading") told.current = line?.id;

  return (
    <div class="captions">
      <ul class="party-strip" aria-label={worldText.party}>
        {player.view.value.party.map(({ uid, name, look, level, hp }) => (
          <li key={uid}>
            <img src={iconUrl(look)} alt={name} />
            <small>{worldText.level(level)}</small>
            <Bar kind="hp" label={worldText.hp(name)} meter={hp} />
          </li>
        ))}
      </ul>
      <div class="caption-lines" aria-live="polite">
        <Passing topic="place" value={map.id}>
          <strong>{map.label}</strong> {map.description}
        </Passing>
        {objective && !talk && (
          <Passing topic="quest" value={objective.id + objective.description}>
            <Icon name="flag" />
            <span>
              <strong>{objective.label}</strong> · {objective.description}
            </span>
          </Passing>
        )}
        {line && line.id !== told.current && (
          <Passing topic="log" value={String(line.id)}>
            {line.text}
          </Passing>
        )}
        {chapter.to_be_continued && !talk && <p class="caption">{chapter.to_be_continued}</p>}
      </div>
    </div>
  );
}

interface PassingProps {
  topic: keyof typeof SHOWN_MS;
  value: string;
  children: ComponentChildren;
}

/** Shows for a while, each time that `value` changes. */
function Passing({ topic, value, children }: PassingProps) {
  const [isNews, mark] = useNews(topic, value, true);
  useEffect(() => {
    const timer = setTimeout(mark, SHOWN_MS[topic]);
    return () => clearTimeout(timer);
  }, [value]);
  if (!isNews) return null;
  return (
    <p key={value} class="caption" data-topic={topic} style={{ "--shown": `${SHOWN_MS[topic]}ms` }}>
      {children}
    </p>
  );
}
