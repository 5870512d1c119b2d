// Says whom an item serves, or that it serves nobody, in the bag and in the shop.
import type { Tag } from "../views";
import "./bag.css";

export function Marker({ marker }: { marker: Tag | null }) {
  return (
    marker && (
      <small class="item-marker" data-marker={marker.id}>
        {marker.label}
      </small>
    )
  );
}
