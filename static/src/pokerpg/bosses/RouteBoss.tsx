// The weekly boss on a journey's final route.
import { useJourney } from "../journey/context";
import { bossText as text } from "../text/bosses";
import { pokemonText } from "../text/pokemon";
import { AttemptButton, BossBanner } from "./BossBanner";
import type { BossChallenge } from "./requests";

export function RouteBoss({ challenge }: { challenge: BossChallenge }) {
  const { take } = useJourney();
  const { boss, level, ready_at, is_prize_taken, offer } = challenge;
  return (
    <BossBanner
      boss={boss}
      heading={`${text.weekly} · ${pokemonText.level(level)}`}
      facts={[
        text.moves(boss.moves),
        is_prize_taken ? text.prizeTaken : text.prize(boss.journey_prize),
      ]}
    >
      <AttemptButton
        boss={boss}
        readyAt={ready_at}
        refusal={offer.refusal}
        onConfirm={() => take(offer)}
      />
    </BossBanner>
  );
}
