// Names the tab after the screen.
import { useEffect } from "preact/hooks";
import { commonText } from "../text/common";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = commonText.pageTitle(title);
  }, [title]);
}
