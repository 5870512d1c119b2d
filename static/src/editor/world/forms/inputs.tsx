// Labelled inputs that know nothing of the story.
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Icon } from "../../../pokerpg/parts/Icon";
import { plain } from "../../draft/edits";
import { type Option, Options } from "../../parts/Field";
import { worldText } from "../text";

interface InputProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export const optionsOf = (names: Record<string, string | undefined>, group?: string): Option[] =>
  Object.entries(names).map(([value, label = value]) => ({ value, label, group }));

export const catalogued = (entries: Iterable<{ id: string; name: string }>, group?: string) =>
  [...entries].map(({ id, name }): Option => ({ value: id, label: name, group }));

function Labelled(props: {
  label: string;
  isWide?: boolean;
  input: (id: string) => ComponentChildren;
}) {
  const id = useId();
  return (
    <div class="form-field" data-kind={props.isWide && "long_text"}>
      <label for={id}>{props.label}</label>
      {props.input(id)}
    </div>
  );
}

interface TextProps extends InputProps<string> {
  isLong?: boolean;
  maxLength?: number;
  onEnter?: () => void;
}

export function Text({ label, value, onChange, isLong, maxLength, onEnter }: TextProps) {
  const shared = {
    class: "field",
    value,
    maxLength,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key !== "Enter" || event.isComposing || !onEnter) return;
      event.preventDefault();
      onEnter();
    },
  };
  const input = (id: string) =>
    isLong ? <textarea id={id} rows={2} {...shared} /> : <input id={id} {...shared} />;
  return <Labelled label={label} isWide={isLong} input={input} />;
}

/** A name as scripts spell it, which is made so as it is typed. */
export function Word({ label, value, onChange, among }: InputProps<string> & { among: string[] }) {
  const spelt = (typed: string) =>
    [...typed].map((char) => (char === "-" ? char : plain(char) || "_")).join("");
  const input = (id: string) => (
    <>
      <input
        id={id}
        class="field"
        list={`${id}-list`}
        autocapitalize="off"
        autocomplete="off"
        value={value}
        onInput={({ currentTarget }) => {
          currentTarget.value = spelt(currentTarget.value).replace(/^[^a-z]+/, "");
          onChange(currentTarget.value);
        }}
      />
      <datalist id={`${id}-list`}>
        {among.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
    </>
  );
  return <Labelled label={label} input={input} />;
}

/** What is half typed, such as a lone minus, stays on screen and changes nothing. */
export function Whole({ label, value, onChange }: InputProps<number>) {
  const [typed, setTyped] = useState<string | null>(null);
  const input = (id: string) => (
    <input
      id={id}
      class="field"
      type="number"
      value={typed ?? value}
      onBlur={() => setTyped(null)}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        const digits = currentTarget.value.replace(/\.(\d{3})$/, "$1");
        if (/^-?\d{1,7}$/.test(digits)) onChange(Number(digits));
      }}
    />
  );
  return <Labelled label={label} input={input} />;
}

interface PickProps extends InputProps<string> {
  options: Option[];
  /** What choosing nothing means, where that is allowed. */
  blank?: string;
}

export function Pick({ label, value, onChange, options, blank }: PickProps) {
  const isStrange = value !== "" && !options.some((each) => each.value === value);
  const input = (id: string) => (
    <select id={id} class="field" value={value} onChange={(e) => onChange(e.currentTarget.value)}>
      {(blank || !value) && <option value="">{blank ?? worldText.choose}</option>}
      {isStrange && <option value={value}>{worldText.missing(value)}</option>}
      <Options options={options} />
    </select>
  );
  return <Labelled label={label} input={input} />;
}

export function Switch({ label, value, onChange }: InputProps<boolean>) {
  return (
    <label class="option">
      <input type="checkbox" checked={value} onChange={(e) => onChange(e.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface PressProps {
  label: string;
  onClick: () => void;
  /** Shown in place of the label. */
  children?: ComponentChildren;
  look?: "primary" | "secondary" | "quiet" | "danger";
  disabled?: boolean;
  isOn?: boolean;
}

export function Press({ label, onClick, children, look, disabled, isOn }: PressProps) {
  const name = children ? label : undefined;
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      aria-label={name}
      aria-pressed={isOn}
      title={name}
      disabled={disabled}
      onClick={onClick}
    >
      {children ?? label}
    </button>
  );
}

export function Drop({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <Press label={label} look="quiet" onClick={onClick}>
      <Icon name="close" />
    </Press>
  );
}
