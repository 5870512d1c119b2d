// Getting ready for the weekly boss: who it is, and in a raid one's own shop and team.
import { useState } from "preact/hooks";
import { BossBanner } from "../../bosses/BossBanner";
import { PreparationShop } from "../../bosses/PreparationShop";
import { type ArenaLobby, type BossCard, fetchLobby } from "../../bosses/requests";
import { TeamPicker } from "../../bosses/TeamPicker";
import { Loaded } from "../../hub/Hub";
import { bossText } from "../../text/bosses";
import { bringText } from "../../text/rooms";
import { useRoom } from "../context";
import type { OwnPick } from "../views";

export function RoomBoss({ boss, isRaid }: { boss: BossCard; isRaid: boolean }) {
  const prize = bossText.prize(isRaid ? boss.arena_prize : boss.journey_prize);
  return (
    <BossBanner boss={boss} heading={bossText.weekly} facts={[bossText.moves(boss.moves), prize]} />
  );
}

export function Preparation({ picks }: { picks: OwnPick[] }) {
  return (
    <Loaded fetch={fetchLobby}>
      {(account) => <Outfitting account={account} picks={picks} />}
    </Loaded>
  );
}

function Outfitting({ account, picks }: { account: ArenaLobby; picks: OwnPick[] }) {
  const { session, view } = useRoom();
  const [shop, setShop] = useState(account.shop);
  // Until the server answers, so that a quick second tap builds on the first.
  const [sent, setSent] = useState<OwnPick[] | null>(null);
  const me = view.members.find(({ seat }) => seat === view.me);
  const bring = async (team: OwnPick[]) => {
    setSent(team);
    await session.send({
      kind: "bring_famers",
      famers: team.map(({ famer }) => famer),
      gear: team.map(({ item }) => item),
    });
    setSent((latest) => (latest === team ? null : latest));
  };
  const watch = () => session.send({ kind: "spectate" });

  return (
    <>
      <PreparationShop shop={shop} onChange={setShop} />
      <TeamPicker
        hall={account.hall}
        shop={shop}
        most={account.most_in_a_team}
        team={sent ?? picks}
        onChange={(team) => (team.length > 0 ? bring(team) : watch())}
      />
      <button
        type="button"
        class="button"
        aria-pressed={me?.readiness === "watching"}
        onClick={watch}
      >
        {bringText.spectate}
      </button>
    </>
  );
}
