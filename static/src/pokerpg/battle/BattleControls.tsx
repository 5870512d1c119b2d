// What the player can do on a turn.
import { useLayoutEffect, useState } from "preact/hooks";
import { addresses, BAG_PART } from "../addresses";
import { QuickItems } from "../bag/QuickItems";
import { focusHome } from "../controls/focus";
import { Restraints, SnackOffer } from "../friends/SnackOffer";
import { useJourney, useTaker } from "../journey/context";
import { OfferButton, Refusals } from "../journey/OfferButton";
import { go } from "../navigation";
import { Dialog } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { useOpenAt } from "../parts/layers";
import { useKeys } from "../parts/useKeys";
import { friendsText } from "../text/friends";
import { battleText, itemsText } from "../text/journey";
import type { BattleView, MoveButton, Offer } from "../views";
import { BattleDetails } from "./BattleDetails";
import { GimmickRow } from "./GimmickRow";
import { ForecastLabel, MOVE_KEYS, MoveKeys, moveShortcuts } from "./MoveKey";
import "./battle.css";

// The number keys belong to the quick items. E, which explores, stays clear of the moves,
// whose keys lie as their buttons do.

export function BattleControls({ battle }: { battle: BattleView }) {
  const { session, player, take } = useJourney();
  const [aimingId, setAimingId] = useState<string | null>(null);
  const [isExplaining, setExplaining] = useOpenAt(battleText.details);
  const aiming = battle.moves.find(({ move }) => move.id === aimingId);

  const choose = ({ move, aims }: MoveButton) => {
    const usable = aims.filter(({ offer }) => !offer.refusal);
    const only = usable[0] ?? aims[0];
    if (usable.length > 1 && !player.isPlaying.value) setAimingId(move.id);
    else if (only) take(only.offer);
  };
  const explain = () => setExplaining(true);
  const openBag = () => {
    player.skip();
    if (player.view.value.battle) go(addresses.journey(session.id, BAG_PART));
  };
  useKeys({
    ...moveShortcuts(battle.moves, choose),
    m: openBag,
    d: explain,
    f: () => take(battle.flee),
    t: () => battle.watch && take(battle.watch.offer),
    v: () => battle.retreat && take(battle.retreat),
  });

  return (
    <>
      <GimmickRow buttons={battle.gimmicks} />
      {battle.watch && (
        <div class="watching">
          <p>{battle.watch.label}</p>
          <OfferButton offer={battle.watch.offer} class="primary large" shortcut="T">
            {friendsText.watch}
          </OfferButton>
        </div>
      )}
      <MoveKeys moves={battle.moves} onChoose={choose} />
      <div class="button-row battle-options">
        <button type="button" class="button" aria-keyshortcuts="M" onClick={openBag}>
          <Icon name="bag" />
          {itemsText.bag}
        </button>
        <button type="button" class="button" aria-keyshortcuts="D" onClick={explain}>
          <Icon name="info" />
          {battleText.details}
        </button>
        {battle.retreat && (
          <OfferButton offer={battle.retreat} shortcut="V">
            <Icon name="back" />
            {friendsText.retreat}
          </OfferButton>
        )}
        <OfferButton offer={battle.flee} shortcut="F">
          <Icon name="flee" />
          {battleText.flee}
        </OfferButton>
      </div>
      <div class="at-hand">
        {battle.courting && !battle.watch && <SnackOffer courting={battle.courting} />}
        <QuickItems />
        {battle.courting && <Restraints restraints={battle.courting.restraints} />}
      </div>
      {!battle.watch && <Refusals offers={[battle.flee]} />}
      {aiming && <TargetChoice button={aiming} onClose={() => setAimingId(null)} />}
      {isExplaining && <BattleDetails battle={battle} onClose={() => setExplaining(false)} />}
    </>
  );
}

export function TargetChoice({ button, onClose }: { button: MoveButton; onClose: () => void }) {
  const { take } = useTaker();
  const aim = (offer: Offer) => () => {
    take(offer);
    if (!offer.refusal) onClose();
  };
  const keys = button.aims.map(({ offer }, at) => [MOVE_KEYS.charAt(at), aim(offer)]);
  useKeys(Object.fromEntries(keys), { isInDialog: true });
  useLayoutEffect(() => void focusHome(), []);
  return (
    <Dialog title={battleText.aimTitle(button.move.name)} onClose={onClose}>
      {button.aims.map(({ target, target_name, forecast, offer }, at) => (
        <OfferButton
          key={target}
          offer={offer}
          class="large target"
          shortcut={MOVE_KEYS.charAt(at).toUpperCase() || undefined}
          onTaken={onClose}
        >
          {target_name}
          {offer.refusal ? (
            <small>{offer.refusal}</small>
          ) : (
            <ForecastLabel forecast={forecast} hasDamage />
          )}
        </OfferButton>
      ))}
    </Dialog>
  );
}
