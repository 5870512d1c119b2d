// The ways out to the site's own pages, which the server draws.
import { siteText } from "../text/hub";

export function SiteLinks() {
  return (
    <nav class="site-links" aria-label={siteText.pages}>
      {Object.entries(siteText.byAddress).map(([address, name]) => (
        <a key={address} href={address}>
          {name}
        </a>
      ))}
    </nav>
  );
}
