// A button that takes up an offer. A refused one can still be pressed, and then says why not.
import type { ComponentChildren } from "preact";
import type { Offer } from "../views";
import { useTaker } from "./context";

interface OfferButtonProps {
  offer: Offer;
  class?: string;
  /** The key that does the same. */
  shortcut?: string;
  /** For a button that shows only a sign. */
  label?: string;
  isPressed?: boolean;
  onTaken?: () => void;
  children: ComponentChildren;
}

export function OfferButton(props: OfferButtonProps) {
  const { offer, shortcut, onTaken } = props;
  const { take } = useTaker();
  const press = () => {
    take(offer);
    if (!offer.refusal) onTaken?.();
  };
  return (
    <button
      type="button"
      class={`button ${props.class ?? ""}`}
      data-command={offer.command.kind}
      aria-disabled={offer.refusal !== null}
      aria-keyshortcuts={shortcut}
      aria-label={props.label}
      aria-pressed={props.isPressed}
      onClick={press}
    >
      {props.children}
    </button>
  );
}

/** The reasons why any of these offers is refused, each said once. */
export function Refusals({ offers }: { offers: readonly Offer[] }) {
  const reasons = [...new Set(offers.flatMap(({ refusal }) => refusal ?? []))];
  return reasons.length > 0 ? <p class="refusal">{reasons.join(" ")}</p> : null;
}
