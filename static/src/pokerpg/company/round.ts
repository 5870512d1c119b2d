// The choices made so far for a Saga's round, which go to the server together.
import { useState } from "preact/hooks";
import { useJourney } from "../journey/context";
import { companyText } from "../text/company";
import type { CompanyView, MemberTurn, Offer } from "../views";

type Command = Offer["command"];
type PlayRound = Extract<Command, { kind: "play_round" }>;
type Errand = NonNullable<PlayRound["errand"]>;

export interface Chosen {
  uid: number;
  label: string;
  part: Pick<PlayRound, "picks" | "errand">;
}

export interface Round {
  chosen: Chosen[];
  /** Those whom the player is asked about, and the one being asked now. */
  asked: MemberTurn[];
  current: MemberTurn | undefined;
  /** Takes up a member's offer. The last member's sends the round. */
  choose: (offer: Offer, label: string) => void;
  /** Takes up any other offer. One that spends a turn becomes the leader's choice. */
  take: (offer: Offer) => void;
  undo: () => void;
  /** Sends the round as it is, and whoever is left chooses alone. */
  send: () => void;
}

function errandOf(command: Command): Errand | null {
  if (command.kind === "use_gimmick") return command.gimmick === "zmove" ? command : null;
  const { kind } = command;
  return kind === "use_item" || kind === "offer_snack" || kind === "flee" ? command : null;
}

function joined(chosen: Chosen[]): Offer {
  const picks = chosen.flatMap(({ part }) => part.picks ?? []);
  const errand = chosen.find(({ part }) => part.errand)?.part.errand ?? null;
  return { command: { kind: "play_round", picks, errand }, refusal: null };
}

export function useRound(company: CompanyView, turn: number): Round {
  const { session, player, take } = useJourney();
  const [draft, setDraft] = useState({ turn, chosen: [] as Chosen[] });
  const asked = company.members.filter(({ is_settled }) => !is_settled);
  // Another tab may have played the round, and a companion may have been put on automatic.
  const kept = draft.turn === turn ? draft.chosen : [];
  const chosen = kept.filter(({ uid }) => asked.some((member) => member.uid === uid));
  const nextAfter = (made: Chosen[]) => asked.find((m) => !made.some(({ uid }) => uid === m.uid));
  const keep = (made: Chosen[]) => setDraft({ turn, chosen: made });
  const send = (made: Chosen[]) => take(joined(made), () => keep([]));

  const add = (offer: Offer, choice: Chosen) => {
    const isBusy = player.isPlaying.value || session.connection.isWaiting.value;
    if (offer.refusal || isBusy) return take(offer);
    const made = [...chosen.filter(({ uid }) => uid !== choice.uid), choice];
    if (nextAfter(made) && offer.command.kind !== "flee") keep(made);
    else send(made);
  };
  const current = nextAfter(chosen);

  return {
    chosen,
    asked,
    current,
    choose: (offer, label) => {
      const { command } = offer;
      if (current && command.kind === "play_round") {
        add(offer, { uid: current.uid, label, part: command });
      }
    },
    take: (offer) => {
      const [errand, leader] = [errandOf(offer.command), company.members[0]];
      if (!errand || !leader) return take(offer);
      const label = companyText.errands[errand.kind];
      add(offer, { uid: leader.uid, label, part: { picks: [], errand } });
    },
    undo: () => keep(chosen.slice(0, -1)),
    send: () => send(chosen),
  };
}
