// Advertising's parts of other screens. A site without ads never fetches their code.
import { pageUnit, siteHasAds } from "../../common/ads/units";
import { useOptional } from "../connection/useFetched";

const loadPlacement = async () =>
  pageUnit() && (await import("../../common/ads/Placement")).Placement;
const loadSwitch = async () =>
  siteHasAds() ? (await import("./PersonalisedSwitch")).PersonalisedSwitch : null;

/** The game's only ad, at the end of the title screen. */
export function StartAd() {
  const { data: Placement } = useOptional(loadPlacement);
  const unit = pageUnit();
  return Placement && unit ? <Placement unit={unit} /> : null;
}

export function AdSettings() {
  const { data: PersonalisedSwitch } = useOptional(loadSwitch);
  return PersonalisedSwitch ? <PersonalisedSwitch /> : null;
}
