// The one-tap offer of snacks. The engine says whether a run goes on; this only sends its next step.
import { useEffect, useRef, useState } from "preact/hooks";
import { useJourney } from "../journey/context";
import { OfferButton, Refusals } from "../journey/OfferButton";
import { Dialog } from "../parts/Dialog";
import { useKeys } from "../parts/useKeys";
import { friendsText } from "../text/friends";
import type { CourtingView, Offer, Prospect } from "../views";
import "./friends.css";

export function SnackOffer({ courting }: { courting: CourtingView }) {
  const { player } = useJourney();
  const run = useRun(courting);
  const [isChoosing, setChoosing] = useState(false);
  const { prospects } = courting;
  const [only, another] = prospects;
  const offers = prospects.map(({ befriend }) => befriend);
  const isRefused = offers.every(({ refusal }) => refusal);

  const press = () => {
    if (run.isOn) run.stop();
    else if (another && !isRefused && !player.isPlaying.value) setChoosing(true);
    else if (only) run.start(only.befriend);
  };
  useKeys(courting.has_snacks ? { p: press } : {});
  if (!courting.has_snacks) return null;

  return (
    <div class="snack-offer">
      <button
        type="button"
        class={`button ${run.isOn ? "danger" : "secondary"}`}
        aria-disabled={isRefused && !run.isOn}
        aria-keyshortcuts="P"
        onClick={press}
      >
        {run.isOn ? friendsText.stop : friendsText.offer}
        {!run.isOn && !another && only && <Snack prospect={only} />}
      </button>
      {isRefused && <Refusals offers={offers} />}
      {isChoosing && (
        <Dialog title={friendsText.offerTitle} onClose={() => setChoosing(false)}>
          {prospects.map((prospect) => (
            <button
              key={prospect.uid}
              type="button"
              class="button large target"
              aria-disabled={prospect.befriend.refusal !== null}
              onClick={() => {
                setChoosing(prospect.befriend.refusal !== null);
                run.start(prospect.befriend);
              }}
            >
              {prospect.name}
              {prospect.befriend.refusal ? (
                <small>{prospect.befriend.refusal}</small>
              ) : (
                <Snack prospect={prospect} />
              )}
            </button>
          ))}
        </Dialog>
      )}
    </div>
  );
}

/** Shortcuts to the order that keeps an ally from knocking out a friend to be. */
export function Restraints({ restraints }: Pick<CourtingView, "restraints">) {
  if (restraints.length === 0) return null;
  return (
    <fieldset class="button-row restraints" aria-label={friendsText.restraints}>
      {restraints.map(({ label, offer }) => (
        <OfferButton key={label} offer={offer}>
          {label}
        </OfferButton>
      ))}
    </fieldset>
  );
}

function Snack({ prospect: { snack, stock } }: { prospect: Prospect }) {
  return snack && <small>{friendsText.snack(snack.label, stock)}</small>;
}

function useRun(courting: CourtingView) {
  const { session, player, take } = useJourney();
  const [isOn, setOn] = useState(false);
  const answered = useRef<CourtingView | null>(null);
  const isIdle = !player.isPlaying.value && !session.connection.isWaiting.value;

  useEffect(() => {
    if (!isOn || !isIdle) return;
    // A view that has not moved on means that the last offer was refused.
    const next = answered.current === courting ? null : courting.repeat;
    answered.current = courting;
    if (next) take(next);
    else setOn(false);
  }, [isOn, isIdle, courting, take]);

  return {
    isOn,
    start: (offer: Offer) => take(offer, () => setOn(true)),
    stop: () => setOn(false),
  };
}
