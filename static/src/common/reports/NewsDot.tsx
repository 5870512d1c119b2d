// Marks a way into reports while one of the player's has news.
import { hasNews, launcherText } from "./launcher";

export function NewsDot() {
  return hasNews.value ? (
    <span role="img" aria-label={launcherText.news} style={{ color: "var(--great)" }}>
      ●
    </span>
  ) : null;
}
