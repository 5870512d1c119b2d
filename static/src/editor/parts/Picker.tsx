// A search box that offers its matches with their pictures.
import { useId, useState } from "preact/hooks";
import { matches, plain } from "../draft/edits";
import { text } from "../text";

export interface Pickable {
  id: string;
  name: string;
  picture: string;
  number?: number;
}

interface Props {
  label: string;
  hint: string;
  among: Pickable[];
  onPick: (id: string) => void;
}

const SHOWN = 8;

export const speciesIcon = (id: string) => `/pokerpg/sprites/pokemon/${id}/icon`;
export const itemIcon = (id: string) => `/pokerpg/sprites/items/${id}`;

export function Picture({ of }: { of: string }) {
  return <img class="picture" src={of} alt="" width={40} height={40} loading="lazy" />;
}

function find(among: Pickable[], term: string): Pickable[] {
  const wanted = plain(term);
  if (/^\d+$/.test(wanted)) return among.filter((each) => each.number === Number(wanted));
  const rank = (each: Pickable) => Number(!plain(each.name).startsWith(wanted));
  const found = wanted ? among.filter((each) => matches(term, each.name)) : [];
  return found.sort((a, b) => rank(a) - rank(b));
}

export function Picker({ label, hint, among, onPick }: Props) {
  const id = useId();
  const [term, setTerm] = useState("");
  const [active, setActive] = useState(0);
  const found = find(among, term).slice(0, SHOWN);
  const search = (typed: string) => {
    setTerm(typed);
    setActive(0);
  };
  const pick = (choice: Pickable | undefined) => {
    if (!choice) return;
    onPick(choice.id);
    search("");
  };
  const keys: Record<string, () => void> = {
    ArrowDown: () => setActive(Math.min(active + 1, found.length - 1)),
    ArrowUp: () => setActive(Math.max(active - 1, 0)),
    Enter: () => pick(found[active]),
    Escape: () => search(""),
  };

  return (
    <div class="picker">
      <label for={id}>{label}</label>
      <input
        id={id}
        class="field"
        role="combobox"
        autocomplete="off"
        placeholder={hint}
        aria-expanded={found.length > 0}
        aria-controls={`${id}-list`}
        aria-activedescendant={found[active] && `${id}-${active}`}
        value={term}
        onInput={(event) => search(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (!keys[event.key]) return;
          event.preventDefault();
          keys[event.key]?.();
        }}
      />
      <div id={`${id}-list`} role="listbox" aria-label={label} hidden={!found.length}>
        {found.map((each, index) => (
          <button
            key={each.id}
            id={`${id}-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onClick={() => pick(each)}
          >
            <Picture of={each.picture} />
            {each.name}
            {each.number && <small>#{each.number}</small>}
          </button>
        ))}
      </div>
      {term.trim() && !found.length && <p class="help">{text.nothingFound}</p>}
    </div>
  );
}
