// Picks a team from the Hall of Fame, and who holds which of the account's items.
import { TypeChips } from "../parts/Chips";
import { notify } from "../parts/notices";
import { iconUrl } from "../parts/Sprite";
import { arenaText as text } from "../text/bosses";
import { pokemonText } from "../text/pokemon";
import type { ArenaPick, Contender, Shop } from "./requests";
import "./bosses.css";

interface TeamPickerProps {
  hall: Contender[];
  shop: Shop;
  most: number;
  team: ArenaPick[];
  onChange: (team: ArenaPick[]) => void;
}

export function TeamPicker({ hall, shop, most, team, onChange }: TeamPickerProps) {
  const held = shop.shelves.flatMap(({ wares }) => wares.filter((one) => one.is_held && one.owned));
  const toggle = (famer: number) => {
    const rest = team.filter((pick) => pick.famer !== famer);
    if (rest.length < team.length) onChange(rest);
    else if (team.length < most) onChange([...team, { famer, item: null }]);
    else notify(text.teamFull(most));
  };
  const isFree = (item: string, owned: number, famer: number) =>
    team.filter((pick) => pick.item === item && pick.famer !== famer).length < owned;

  return (
    <section class="card preparation" aria-label={text.team}>
      <h2>{text.team}</h2>
      <p class="soft">{hall.length > 0 ? text.teamRule(most) : text.emptyHall}</p>
      <ul class="contenders">
        {hall.map(({ id, name, look, level, types, ability, item, moves }) => {
          const pick = team.find(({ famer }) => famer === id);
          const hold = (chosen: string) =>
            onChange(team.map((one) => (one === pick ? { famer: id, item: chosen || null } : one)));
          return (
            <li key={id}>
              <button type="button" aria-pressed={Boolean(pick)} onClick={() => toggle(id)}>
                <img src={iconUrl(look)} alt="" width={56} height={56} />
                <span>
                  <strong>
                    {pick && "✓ "}
                    {name} · {pokemonText.level(level)}
                  </strong>
                  <span class="chips">
                    <TypeChips types={types} />
                    <span class="chip">{ability.label}</span>
                  </span>
                  <small>
                    {moves.map((move) => `${move.name} (${move.type_label})`).join(", ")}
                  </small>
                </span>
              </button>
              {pick && (
                <select
                  class="field"
                  aria-label={text.heldBy(name)}
                  value={pick.item ?? ""}
                  onChange={({ currentTarget }) => hold(currentTarget.value)}
                >
                  <option value="">{text.ownItem(item?.label)}</option>
                  {held.map(({ item: { id: key, label }, owned }) => (
                    <option key={key} value={key} disabled={!isFree(key, owned, id)}>
                      {label}
                    </option>
                  ))}
                </select>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
