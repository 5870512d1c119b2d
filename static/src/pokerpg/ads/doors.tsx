// Advertising's parts of other screens. A site without ads never fetches their code.
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pageUnit, siteHasAds } from "../../common/ads/units";

const loadPlacement = async () => (await import("../../common/ads/Placement")).Placement;
const loadSwitch = async () => (await import("./PersonalisedSwitch")).PersonalisedSwitch;

/** The game's only ad, at the end of the title screen. */
export function StartAd() {
  const unit = pageUnit();
  const Placement = useOptional(unit && loadPlacement);
  return unit && Placement && <Placement unit={unit} />;
}

export function AdSettings() {
  const PersonalisedSwitch = useOptional(siteHasAds() ? loadSwitch : null);
  return PersonalisedSwitch && <PersonalisedSwitch />;
}

/** An ad blocker may refuse the code, and the player has then lost nothing to be told of. */
function useOptional<Props>(load: (() => Promise<ComponentType<Props>>) | null) {
  const [part, setPart] = useState<ComponentType<Props> | null>(null);
  useEffect(() => {
    load?.().then(
      (loaded) => setPart(() => loaded),
      () => {},
    );
  }, [load]);
  return part;
}
