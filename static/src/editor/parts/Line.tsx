// One entry of a row's list: a resident, a guardian or a gift.
import type { ComponentChildren } from "preact";
import { Icon } from "../../pokerpg/parts/Icon";
import { text } from "../text";
import { Picture } from "./Picker";

interface Props {
  name: string;
  picture: string;
  /** Under the name. */
  detail?: ComponentChildren;
  onRemove: () => void;
  children?: ComponentChildren;
}

export function Line({ name, picture, detail, onRemove, children }: Props) {
  return (
    <li class="line">
      <Picture of={picture} />
      <div class="line-name">
        <b>{name}</b>
        {detail}
      </div>
      {children}
      <button type="button" class="button quiet" aria-label={text.remove(name)} onClick={onRemove}>
        <Icon name="close" />
      </button>
    </li>
  );
}

interface MoverProps<Item> {
  name: string;
  items: Item[];
  index: number;
  onChange: (items: Item[]) => void;
}

/** Buttons rather than dragging, which neither a keyboard nor a scrolling thumb does well. */
export function Mover<Item>({ name, items, index, onChange }: MoverProps<Item>) {
  const step = (by: number, label: string, arrow: string) => (
    <button
      type="button"
      class="button quiet"
      aria-label={label}
      disabled={!(index + by in items)}
      onClick={() =>
        onChange(
          items.toSpliced(index, 1).toSpliced(index + by, 0, ...items.slice(index, index + 1)),
        )
      }
    >
      {arrow}
    </button>
  );
  return (
    <span class="mover">
      {step(-1, text.up(name), "↑")}
      {step(1, text.down(name), "↓")}
    </span>
  );
}
