// The bar that stays at the foot of the screen between battles.
import { QuickItems } from "../bag/QuickItems";
import { useJourney } from "../journey/context";
import { OfferButton, Refusals } from "../journey/OfferButton";
import { Icon } from "../parts/Icon";
import { useKeys } from "../parts/useKeys";
import { money } from "../text/common";
import { exploringText } from "../text/journey";
import type { PlaceView } from "../views";

export function ExploreBar({ place }: { place: PlaceView }) {
  const { take } = useJourney();
  const { explore, centre, centre_price, shop } = place;
  useKeys({ e: () => take(explore), c: () => take(centre), l: () => take(shop) });

  return (
    <div class="explore-bar pinned-bar">
      <Refusals offers={[explore, centre, shop]} />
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
      <OfferButton offer={explore} class="primary large" shortcut="E">
        <Icon name="compass" />
        {exploringText.explore}
      </OfferButton>
      <OfferButton offer={shop} class="explore-aside" shortcut="L">
        <Icon name="shop" />
        {exploringText.shop}
      </OfferButton>
    </div>
  );
}
