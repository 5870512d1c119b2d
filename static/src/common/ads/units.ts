// What the server says of advertising in the page's head.

export interface Unit {
  client: string;
  /** Empty while Google reviews the site: its script loads, and shows nothing. */
  slot: string;
}

export function siteHasAds(): boolean {
  return document.querySelector('meta[name="google-adsense-account"]') !== null;
}

/** Only a page with a unit may load Google's script. */
export function pageUnit(): Unit | null {
  const tag = document.querySelector<HTMLElement>('meta[name="ad-unit"]');
  return tag && { client: tag.dataset.client ?? "", slot: tag.dataset.slot ?? "" };
}
