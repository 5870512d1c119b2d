// Asks how many to buy, sell or throw away, showing what that comes to.
import { useState } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import { ItemPicture } from "../parts/Sprite";
import { signed } from "../text/common";
import { itemsText } from "../text/journey";
import type { Tag } from "../views";
import "./shop.css";

interface QuantityDialogProps {
  item: Tag;
  most: number;
  action: string;
  /** The figures to show for a quantity, by their labels. */
  sums: (quantity: number) => Record<string, string>;
  onConfirm: (quantity: number) => void;
  onClose: () => void;
}

export function QuantityDialog(props: QuantityDialogProps) {
  const { item, most, action, sums, onConfirm, onClose } = props;
  const [typed, setTyped] = useState("1");
  const quantity = /^\d+$/.test(typed.trim()) ? Number(typed) : 0;
  const isValid = quantity >= 1 && quantity <= most;

  const stepper = (step: number) => (
    <button
      type="button"
      class="button"
      aria-label={itemsText.change(step)}
      onClick={() => setTyped(String(Math.max(1, Math.min(most, quantity + step))))}
    >
      {Math.abs(step) === 1 ? signed(step)[0] : signed(step)}
    </button>
  );
  const submit = (event: Event) => {
    event.preventDefault();
    if (isValid) onConfirm(quantity);
  };

  return (
    <Dialog title={item.label} onClose={onClose}>
      {/* Enter confirms even after a tap has left the focus on a step button. */}
      <form
        class="quantity"
        onSubmit={submit}
        onKeyDown={(event) => event.key === "Enter" && submit(event)}
      >
        <p class="quantity-item">
          <ItemPicture id={item.id} />
          {item.description}
        </p>
        <div class="quantity-steps">
          {stepper(-10)}
          {stepper(-1)}
          <input
            class="field"
            inputMode="numeric"
            aria-label={itemsText.quantity}
            aria-invalid={!isValid}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          {stepper(1)}
          {stepper(10)}
          <button type="button" class="button" onClick={() => setTyped(String(most))}>
            {itemsText.most}
          </button>
        </div>
        <p class="quantity-sums" aria-live="polite">
          {isValid ? (
            Object.entries(sums(quantity)).map(([label, sum]) => (
              <span key={label}>
                {label} <strong>{sum}</strong>
              </span>
            ))
          ) : (
            <span data-tone="bad">{itemsText.range(most)}</span>
          )}
        </p>
        <button type="submit" class="button primary large" disabled={!isValid} autofocus>
          {action}
        </button>
      </form>
    </Dialog>
  );
}
