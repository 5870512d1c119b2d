// The bosses to come, the year's calendar and how it all works; and the title screen's notice.
import { useState } from "preact/hooks";
import { addresses } from "../addresses";
import { Link } from "../parts/Link";
import { iconUrl } from "../parts/Sprite";
import { Notes } from "../stage/Explain";
import { bossText as text } from "../text/bosses";
import { BossBanner, weekHeading } from "./BossBanner";
import { type BossCalendar, bossOf, useCalendar } from "./requests";

const NEXT_SHOWN = 3;

export function BossNotice() {
  const { data: calendar } = useCalendar();
  const boss = calendar && bossOf(calendar);
  if (!calendar || !boss) return null;
  return (
    <div class="boss-notice">
      <BossBanner
        boss={boss}
        heading={weekHeading(calendar)}
        facts={[
          boss.region && text.home(boss.region.label, boss.generation),
          text.title(boss.title),
        ]}
      >
        <Link to={addresses.hub("arena")} class="button primary">
          {text.toArena}
        </Link>
      </BossBanner>
      <Agenda calendar={calendar} />
    </div>
  );
}

export function Agenda({ calendar, beaten = [] }: { calendar: BossCalendar; beaten?: string[] }) {
  const [isYearOpen, setYearOpen] = useState(false);
  const first = Number(calendar.has_begun);
  const weeks = (from: number, to?: number) => (
    <ol class="boss-weeks">
      {calendar.weeks.slice(from, to).map(({ monday }, index) => {
        const boss = bossOf(calendar, from + index);
        return (
          boss && (
            <li key={monday}>
              <time dateTime={monday}>{text.day(monday)}</time>
              <img src={iconUrl(boss.look)} alt="" width={40} height={40} />
              <span>{boss.name}</span>
              {beaten.includes(boss.id) && <span class="chip chip-up">{text.beaten}</span>}
            </li>
          )
        );
      })}
    </ol>
  );
  return (
    <section class="card boss-agenda" aria-label={text.next}>
      <h2>{text.next}</h2>
      {weeks(first, first + NEXT_SHOWN)}
      <details class="fold" onToggle={({ currentTarget }) => setYearOpen(currentTarget.open)}>
        <summary>{text.year}</summary>
        {isYearOpen && weeks(0)}
      </details>
      <details class="fold">
        <summary>{text.guide}</summary>
        <Notes notes={calendar.guide.map((tag) => ({ tag }))} />
      </details>
    </section>
  );
}
