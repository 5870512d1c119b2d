// The ☰ button, and the two columns that it opens.
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { hasNews } from "../../common/reports/launcher";
import { account } from "../account/account";
import { addresses } from "../addresses";
import { hasUnreadNews, lookForNews } from "../news/news";
import { Dialog } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { Link } from "../parts/Link";
import { useOpenAt } from "../parts/layers";
import { hubText } from "../text/hub";
import { Shortcuts } from "./Shortcuts";
import { SiteLinks } from "./SiteLinks";
import { Tools } from "./Tools";
import "./menu.css";

interface MenuProps {
  onOpen?: () => void;
  /** What the screen adds, after the ways to the other screens. */
  children?: (close: () => void) => ComponentChildren;
}

export function Menu({ onOpen, children }: MenuProps) {
  const [isOpen, setOpen] = useOpenAt(hubText.menu);
  useEffect(lookForNews, []);
  const hasDot = hasUnreadNews.value || hasNews.value || Boolean(account.value?.friend_requests);
  const open = () => {
    onOpen?.();
    setOpen(true);
  };
  const close = () => setOpen(false);
  const closeAfterLink = ({ target }: Event) => {
    if (target instanceof Element && target.closest("a")) close();
  };

  return (
    <>
      <button type="button" class="button quiet menu-button" onClick={open}>
        <Icon name="menu" />
        <span class="visually-hidden">{hubText.menu}</span>
        {hasDot && <span class="hub-dot" role="img" aria-label={hubText.menuNews} />}
      </button>
      {isOpen && (
        <Dialog title={hubText.menu} onClose={close}>
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: Enter on a link is a click too. */}
          <nav class="menu" aria-label={hubText.shortcuts} onClick={closeAfterLink}>
            <div>
              <Shortcuts class="button" />
              <Tools />
            </div>
            <div>
              <Link to={addresses.start} class="button">
                <Icon name="home" />
                {hubText.savedJourneys}
              </Link>
              <a href="/" class="button">
                <Icon name="door" />
                {hubText.site}
              </a>
              {children?.(close)}
            </div>
          </nav>
          <SiteLinks />
        </Dialog>
      )}
    </>
  );
}
