// The bar that stays at the foot of the screen between battles.
import { addresses, BAG_PART } from "../addresses";
import { QuickItems } from "../bag/QuickItems";
import { useJourney } from "../journey/context";
import { OfferButton, Refusals } from "../journey/OfferButton";
import { go } from "../navigation";
import { Icon } from "../parts/Icon";
import { useKeys } from "../parts/useKeys";
import { money } from "../text/common";
import { exploringText, itemsText } from "../text/journey";
import type { PlaceView } from "../views";

export function ExploreBar({ place }: { place: PlaceView }) {
  const { session, player, take } = useJourney();
  const { explore, centre, centre_price, shop } = place;
  // The bar follows the player down the page, and what a step brings is told on the stage.
  const showStage = () => scrollTo(0, 0);
  const step = () => {
    take(explore);
    showStage();
  };
  const openBag = () => {
    player.skip();
    go(addresses.journey(session.id, BAG_PART));
  };
  useKeys({ e: step, c: () => take(centre), l: () => take(shop), m: openBag });

  return (
    <div class="explore-bar pinned-bar">
      <Refusals offers={centre_price > 0 ? [explore, centre] : [explore]} />
      <QuickItems />
      <OfferButton offer={centre} class="explore-aside" shortcut="C">
        <Icon name="heal" />
        <span>
          {exploringText.centre}
          {!centre.refusal && (
            <small> {centre_price > 0 ? money(centre_price) : exploringText.free}</small>
          )}
        </span>
      </OfferButton>
      <OfferButton offer={explore} class="primary large" shortcut="E" onTaken={showStage}>
        <Icon name="compass" />
        {exploringText.explore}
      </OfferButton>
      <OfferButton offer={shop} class="explore-aside" shortcut="L">
        <Icon name="shop" />
        {exploringText.shop}
      </OfferButton>
      <button type="button" class="button explore-aside" aria-keyshortcuts="M" onClick={openBag}>
        <Icon name="bag" />
        {itemsText.bag}
      </button>
    </div>
  );
}
