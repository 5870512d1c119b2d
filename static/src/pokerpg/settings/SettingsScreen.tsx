// Every setting of the game.
import { BLOCKS } from "./blocks";

export function SettingsScreen() {
  return (
    <div class="settings">
      {BLOCKS.map((Block, place) => (
        <Block key={place} />
      ))}
    </div>
  );
}
