// Works every screen with a controller: it moves the focus, presses buttons and sends keys.
import { borrower } from "./door";
import { stepField } from "./fields";
import {
  focusedControl,
  focusHome,
  focusOn,
  hasMoreToRead,
  moveFocus,
  openDialog,
  scrollerOf,
} from "./focus";
import { input } from "./input";
import { showLegend } from "./Legend";
import { type PadButton, PadReader, type Reading } from "./pad";
import type { Way } from "./spatial";

const SCROLL_STEP = 90;
const SCROLL_A_FRAME = 16;
/** A choice that cannot be taken back gets no focus until the player steers to it. */
const WEIGHTY = ".question, .talk-answers";

let isPolling = false;

export function startGamepad(): void {
  if (isPolling) return;
  isPolling = true;
  input.value = "pad";
  showLegend();
  const reader = new PadReader();
  let steered: Way | null = null;
  let dialog = openDialog();

  requestAnimationFrame(function poll(now) {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
    else input.value = "pointer";

    const reading = reader.read(pads, now);
    if (reading.way || reading.pressed.length > 0 || reading.scroll) input.value = "pad";
    const map = borrower.value?.isListening() ? borrower.value : null;
    const way = map ? reading.way : null;
    if (way !== steered) borrower.value?.steer(way);
    steered = way;

    if (input.value === "pad" && !map) keepFocus(dialog !== openDialog());
    dialog = openDialog();
    obey(reading, map?.press);
  });
}

function obey({ way, isStep, pressed, scroll }: Reading, pressMap?: () => void): void {
  if (way && isStep && !pressMap) step(way);
  if (scroll) scrollBy(scroll * SCROLL_A_FRAME);
  for (const button of pressed) {
    if (button === "a" && pressMap) pressMap();
    else ACTIONS[button]();
  }
}

/** A dialog starts on its first choice, and not on the button that closes it. */
function keepFocus(hasDialogChanged: boolean): void {
  const isFreshDialog = hasDialogChanged && focusedControl()?.matches("dialog > header *");
  if ((isFreshDialog || !focusedControl()) && !document.querySelector(WEIGHTY)) focusHome();
}

function scrollBy(top: number): void {
  const text = openDialog()?.querySelector(".dialog-body");
  scrollerOf(text ?? document.activeElement)?.scrollBy({ top });
}

function step(way: Way): void {
  const focused = focusedControl();
  const isAcross = way === "left" || way === "right";
  if (isAcross && stepField(focused, way === "right" ? 1 : -1)) return;
  const hasMoved = !hasMoreToRead(focused, way) && moveFocus(way);
  if (!hasMoved && !isAcross) scrollBy(way === "down" ? SCROLL_STEP : -SCROLL_STEP);
}

/** Whether anything answered to it. */
function sendKey(key: string): boolean {
  const event = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
  return !(document.activeElement ?? document.body).dispatchEvent(event);
}

function confirm(): void {
  const skip = (openDialog() ?? document).querySelector<HTMLElement>(".skip");
  const focused = skip ?? focusedControl();
  if (focused instanceof HTMLSelectElement) stepField(focused, 1);
  else focused?.click();
}

function back(): void {
  const dialog = openDialog();
  if (!dialog) {
    if (!sendKey("Escape")) focusHome();
  } else if (dialog.dispatchEvent(new Event("cancel", { cancelable: true }))) {
    dialog.close();
  }
}

/** On the Saga's map it goes to the drawers, and anywhere else to the menu. */
function menu(): void {
  if (openDialog()) return;
  const find = (selector: string) =>
    [...document.querySelectorAll<HTMLElement>(selector)].find((each) => each.checkVisibility());
  const drawer = borrower.value?.isListening() ? find(".drawer-handles button") : undefined;
  const opener = drawer ? undefined : find(".menu-button");
  const target = drawer ?? opener ?? find("nav a");
  if (target) focusOn(target);
  opener?.click();
}

const ACTIONS: Record<PadButton, () => void> = {
  a: confirm,
  b: back,
  x: () => sendKey("d"),
  y: () => sendKey("m"),
  rb: () => sendKey("g"),
  select: () => sendKey("?"),
  start: menu,
};
