// The Arena: getting ready for the week's boss, or the fight that is under way.

import { useEffect, useState } from "preact/hooks";
import { addresses } from "../addresses";
import { explain } from "../connection/failures";
import { Link } from "../parts/Link";
import { notify } from "../parts/notices";
import { Loading, Trouble } from "../parts/Waiting";
import { arenaText, bossText as text } from "../text/bosses";
import { Agenda } from "./Agenda";
import { ArenaFight } from "./ArenaFight";
import { AttemptButton, BossBanner, weekHeading } from "./BossBanner";
import { PreparationShop } from "./PreparationShop";
import {
  type ArenaLobby,
  type ArenaPick,
  bossOf,
  enterArena,
  fetchLobby,
  leaveArena,
  useCalendar,
} from "./requests";
import { TeamPicker } from "./TeamPicker";

export function ArenaScreen() {
  const { data: calendar, failure: calendarFailure, reload } = useCalendar();
  const [lobby, setLobby] = useState<ArenaLobby>();
  const [failure, setFailure] = useState<string>();
  const [team, setTeam] = useState<ArenaPick[]>([]);
  useEffect(() => {
    if (!calendar) return;
    setFailure(undefined);
    fetchLobby().then(setLobby, (error) => setFailure(explain(error)));
  }, [calendar]);

  const trouble = calendarFailure ?? failure;
  if (trouble) return <Trouble text={trouble} onRetry={reload} />;
  if (!calendar || !lobby) return <Loading />;
  const complain = (error: unknown) => {
    notify(explain(error));
    reload();
  };
  if (lobby.fight) {
    const leave = () => leaveArena().then(fetchLobby).then(setLobby, complain);
    return <ArenaFight first={lobby.fight} onLeave={leave} />;
  }

  const boss = bossOf(calendar);
  if (!boss) return <p>{text.none}</p>;
  const enter = () =>
    enterArena(lobby.week, team).then((fight) => setLobby({ ...lobby, fight }), complain);
  const early = calendar.has_begun ? null : text.arrivesIn(calendar.seconds_left);
  return (
    <>
      <BossBanner
        boss={boss}
        heading={weekHeading(calendar)}
        facts={[
          text.moves(boss.moves),
          `${text.title(boss.title)}${lobby.beaten.includes(boss.id) ? ` · ${text.beaten}` : ""}`,
          lobby.is_prize_taken ? text.prizeTaken : text.prize(boss.arena_prize),
        ]}
      />
      <PreparationShop shop={lobby.shop} onChange={(shop) => setLobby({ ...lobby, shop })} />
      <TeamPicker
        hall={lobby.hall}
        shop={lobby.shop}
        most={lobby.most_in_a_team}
        team={team}
        onChange={setTeam}
      />
      <div class="button-row arena-entry">
        <AttemptButton
          boss={boss}
          readyAt={lobby.ready_at}
          refusal={early ?? (team.length > 0 ? null : arenaText.pickSomeone)}
          onConfirm={enter}
        />
        <Link to={addresses.rooms} class="button">
          {arenaText.inAGroup}
        </Link>
      </div>
      <Agenda calendar={calendar} beaten={lobby.beaten} />
    </>
  );
}
