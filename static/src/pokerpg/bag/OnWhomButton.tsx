// A button for a command that has an offer for each of the party. With allies, it asks on whom.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useJourney, useTaker } from "../journey/context";
import { OfferButton } from "../journey/OfferButton";
import { Dialog } from "../parts/Dialog";
import { Sprite } from "../parts/Sprite";
import { useKeys } from "../parts/useKeys";
import { pokemonText } from "../text/pokemon";
import type { Offer, Sheet } from "../views";

interface OnWhomButtonProps {
  offers: Offer[];
  question: string;
  /** With a key, the button is a quick one: it does not ask where only one could be meant. */
  shortcut?: string;
  onTaken?: (() => void) | undefined;
  children: ComponentChildren;
}

export const isFor = ({ command }: Offer, { uid }: Sheet) =>
  "target" in command && command.target === uid;

export function OnWhomButton({ offers, question, shortcut, onTaken, children }: OnWhomButtonProps) {
  const { player } = useJourney();
  const { take } = useTaker();
  const [isAsking, setAsking] = useState(false);
  const open = offers.filter(({ refusal }) => !refusal);
  const choose = (offer: Offer) => {
    take(offer);
    if (!offer.refusal) onTaken?.();
  };
  const press = () => {
    const likeliest = open[0] ?? offers[0];
    const mustAsk = (shortcut ? open : offers).length > 1;
    if (player.isPlaying.value) player.skip();
    else if (mustAsk) setAsking(true);
    else if (likeliest) choose(likeliest);
  };
  useKeys(shortcut ? { [shortcut]: press } : {});
  if (offers.length === 0) return null;

  const taken = () => {
    setAsking(false);
    onTaken?.();
  };
  return (
    <>
      <button
        type="button"
        class="button secondary"
        aria-disabled={open.length === 0}
        aria-keyshortcuts={shortcut}
        onClick={press}
      >
        {children}
      </button>
      {isAsking && (
        <Dialog title={question} onClose={() => setAsking(false)}>
          {player.view.value.party.map((sheet) => {
            const offer = offers.find((one) => isFor(one, sheet));
            return offer && <Member key={sheet.uid} sheet={sheet} offer={offer} onTaken={taken} />;
          })}
        </Dialog>
      )}
    </>
  );
}

function Member({ sheet, offer, onTaken }: { sheet: Sheet; offer: Offer; onTaken: () => void }) {
  const { hp, status, item } = sheet;
  const facts = [`${pokemonText.hp} ${hp.value}/${hp.full}`, status?.label, item?.label];
  return (
    <OfferButton offer={offer} class="choice on-whom" onTaken={onTaken}>
      <Sprite look={sheet.look} />
      <span class="choice-words">
        {sheet.name}
        <small>{offer.refusal ?? facts.filter(Boolean).join(" · ")}</small>
      </span>
    </OfferButton>
  );
}
