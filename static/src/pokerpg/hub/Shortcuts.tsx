// A link to each of the screens outside a journey.
import { addresses } from "../addresses";
import { screen } from "../navigation";
import { Icon } from "../parts/Icon";
import { Link } from "../parts/Link";
import { HUB_SCREENS } from "./screens";

export function Shortcuts(props: { class?: string }) {
  const current = screen.value.name === "hub" && screen.value.slug;
  const listed = Object.entries(HUB_SCREENS).filter(([, { isUnlisted }]) => !isUnlisted);
  return (
    <>
      {listed.map(([slug, { title, icon, Badge }]) => (
        <Link key={slug} to={addresses.hub(slug)} isCurrent={slug === current} {...props}>
          <Icon name={icon} />
          {title}
          {Badge && <Badge />}
        </Link>
      ))}
    </>
  );
}
