// Loads AdSense, once, after telling it that consent is denied (Consent Mode v2).
import { type Answer, answer } from "./answer";

const SCRIPT = "https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js";

type Queue = object[] & { requestNonPersonalizedAds?: 0 | 1 };

declare global {
  interface Window {
    adsbygoogle?: Queue;
    dataLayer?: IArguments[];
  }
}

let loading: Promise<boolean> | undefined;

/** False if the script was blocked or the network is down, which is no fault of the page. */
export function loadGoogle(client: string): Promise<boolean> {
  loading ??= new Promise((resolve) => {
    declareConsent();
    const script = document.createElement("script");
    script.src = `${SCRIPT}?${new URLSearchParams({ client })}`;
    script.crossOrigin = "anonymous";
    script.onload = () => resolve(true);
    script.onerror = () => resolve(false);
    document.head.append(script);
  });
  return loading;
}

/** Fills the next empty unit in the page. */
export function requestAd(): void {
  queue().push({});
}

function declareConsent(): void {
  gtag("consent", "default", purposes("denied"));
  gtag("set", "ads_data_redaction", true);
  answer.subscribe((given) => {
    if (given) gtag("consent", "update", purposes(given));
    queue().requestNonPersonalizedAds = given === "granted" ? 0 : 1;
  });
}

function purposes(given: Answer) {
  return {
    ad_storage: given,
    ad_user_data: given,
    ad_personalization: given,
    analytics_storage: "denied",
  };
}

/** Never kept in a variable: the script replaces it. */
function queue(): Queue {
  window.adsbygoogle ??= [];
  return window.adsbygoogle;
}

function gtag(..._command: unknown[]): void {
  window.dataLayer ??= [];
  // biome-ignore lint/complexity/noArguments: Google reads an array here as another kind of message.
  window.dataLayer.push(arguments);
}
