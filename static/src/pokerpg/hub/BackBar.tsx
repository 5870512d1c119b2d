// The top bar of a screen outside a journey. Esc does what its Voltar does.
import type { ComponentChildren } from "preact";
import { addresses } from "../addresses";
import { back } from "../navigation";
import { Icon } from "../parts/Icon";
import { TopBar } from "../parts/TopBar";
import { useKeys } from "../parts/useKeys";
import { commonText } from "../text/common";
import { Menu } from "./Menu";
import { Tools } from "./Tools";

export function BackBar({ children }: { children?: ComponentChildren }) {
  const leave = () => back(addresses.start);
  useKeys({ escape: leave });
  const way = (
    <button
      type="button"
      class="button quiet top-bar-back"
      aria-keyshortcuts="Escape"
      onClick={leave}
    >
      <Icon name="back" />
      {commonText.back}
    </button>
  );
  return (
    <TopBar lead={way}>
      {children}
      <span class="top-bar-end" />
      <Tools isInBar />
      <Menu />
    </TopBar>
  );
}
