// The dot beside "Novidades" while there is a note to read.
import { useEffect } from "preact/hooks";
import { newsText } from "../text/news";
import { hasUnreadNews, lookForNews } from "./news";

export function NewsDot() {
  useEffect(lookForNews, []);
  return hasUnreadNews.value && <span class="hub-dot" role="img" aria-label={newsText.unread} />;
}
