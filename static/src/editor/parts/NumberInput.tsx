// A box for a whole number, which never turns what was typed into another one.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../text";
import { wholeNumber } from "./numbers";

interface NumberProps {
  value: number | null;
  onChange: (value: number | null) => void;
  id?: string;
  placeholder?: string;
  "aria-label"?: string;
}

/** While its text is no whole number, it is marked, and the row keeps the value that it had. */
export function NumberInput({ value, onChange, ...attributes }: NumberProps) {
  const input = useRef<HTMLInputElement>(null);
  const before = useRef(value);
  const [typed, setTyped] = useState<{ text: string; value: number | null } | null>(null);
  const shown = typed?.value === value ? typed.text : String(value ?? "");
  const isSound = wholeNumber(shown) !== undefined;
  useLayoutEffect(() => input.current?.setCustomValidity(isSound ? "" : text.notWhole), [isSound]);

  return (
    <input
      {...attributes}
      ref={input}
      class="field number"
      inputMode="numeric"
      autocomplete="off"
      value={shown}
      onFocus={() => {
        before.current = value;
      }}
      onInput={({ currentTarget }) => {
        const read = wholeNumber(currentTarget.value);
        const next = read === undefined ? before.current : read;
        setTyped({ text: currentTarget.value, value: next });
        onChange(next);
      }}
      onChange={({ currentTarget }) => currentTarget.reportValidity()}
    />
  );
}

/** False if a box on the page holds no whole number, which it then says. */
export function checkNumbers(): boolean {
  return document.querySelector<HTMLInputElement>(".number:invalid")?.reportValidity() ?? true;
}
