// A row of buttons of which one is chosen.
import { RoomButton } from "../context";
import type { SettingOption } from "../views";

export function Options({ title, options }: { title: string; options: SettingOption[] }) {
  return (
    <fieldset class="options" aria-label={title}>
      <strong>{title}</strong>
      {options.map(({ offer, is_current }) => (
        <RoomButton key={offer.label} offer={offer} isPressed={is_current} />
      ))}
    </fieldset>
  );
}
