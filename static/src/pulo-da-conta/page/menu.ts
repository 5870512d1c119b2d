// The menu: which questions to ask, the link to them, and this device's preferences.
import { questionOf } from "../rules/questions";
import type { Operation, Ranges } from "../rules/tuning";
import { TEXTS } from "../texts";
import { byId } from "./elements";
import { type Choice, isAllowed, searchFor } from "./link";

export class Menu {
  private readonly dialog = byId<HTMLDialogElement>("menu");
  private readonly form = byId<HTMLFormElement>("menu-form");
  private readonly operation = this.form.elements.namedItem("operation") as RadioNodeList;
  private readonly low = byId<HTMLInputElement>("low");
  private readonly high = byId<HTMLInputElement>("high");
  private readonly practice = byId<HTMLInputElement>("practice");
  private readonly link = byId<HTMLInputElement>("link");

  constructor(
    private readonly ranges: Ranges,
    choose: (choice: Choice) => void,
  ) {
    byId("operations").addEventListener("input", () =>
      this.showRange(ranges[this.choice.operation]),
    );
    this.form.addEventListener("input", () => this.review());
    this.form.addEventListener("submit", () => choose(this.choice));
    byId("close-menu").addEventListener("click", () => this.dialog.close());
    byId("copy").addEventListener("click", () => this.copyLink());
  }

  get isOpen(): boolean {
    return this.dialog.open;
  }

  open(choice: Choice): void {
    this.operation.value = choice.operation;
    this.practice.checked = choice.isPractice;
    this.showRange(choice);
    this.review();
    this.dialog.showModal();
  }

  private get choice(): Choice {
    return {
      operation: this.operation.value as Operation,
      low: this.low.valueAsNumber,
      high: this.high.valueAsNumber,
      isPractice: this.practice.checked,
    };
  }

  private showRange({ low, high }: { low: number; high: number }): void {
    this.low.valueAsNumber = low;
    this.high.valueAsNumber = high;
  }

  private review(): void {
    const { choice } = this;
    const { operation, low, high } = choice;
    const isSound = isAllowed(choice, this.ranges);
    const note = isSound
      ? TEXTS.example(questionOf(operation, low, low), questionOf(operation, high, high))
      : TEXTS.badRange(this.ranges[operation].limit);
    byId("range-note").textContent = note;
    byId("range-note").classList.toggle("refused", !isSound);
    this.high.setCustomValidity(isSound ? "" : note);
    this.link.value = isSound ? new URL(searchFor(choice), location.href).href : "";
    byId<HTMLButtonElement>("copy").disabled = !isSound;
    byId("copy-note").textContent = "";
  }

  private async copyLink(): Promise<void> {
    this.link.select();
    try {
      await navigator.clipboard.writeText(this.link.value);
      byId("copy-note").textContent = TEXTS.copied;
    } catch {
      // A school's site on plain HTTP has no clipboard.
      byId("copy-note").textContent = TEXTS.copyByHand;
    }
  }
}
