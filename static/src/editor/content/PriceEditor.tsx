// Every item's price, on one page.
import { useState } from "preact/hooks";
import { anchorOf } from "../draft/address";
import { bench } from "../draft/Bench";
import { useDraft } from "../draft/context";
import { matches, type Shapes } from "../draft/edits";
import { Search } from "../parts/Browser";
import { Notes } from "../parts/Field";
import { NumberInput } from "../parts/NumberInput";
import { itemIcon, Picture } from "../parts/Picker";
import { priceText, text } from "../text";
import "./content.css";

function PriceEditor() {
  const draft = useDraft();
  const [term, setTerm] = useState("");
  const items = draft.entries("items");
  const shelves = (draft.column("items", "category")?.choices ?? [])
    .map(({ value, label }) => ({
      label,
      items: items.filter(([, item]) => item.category === value && matches(term, item.name, label)),
    }))
    .filter((shelf) => shelf.items.length > 0);

  return (
    <div class="stack">
      <h1>{priceText.title}</h1>
      <p class="help">{priceText.help}</p>
      <Search term={term} onChange={setTerm} />
      {!shelves.length && <p class="notice">{text.nothingFound}</p>}
      {shelves.map((shelf) => (
        <fieldset key={shelf.label} class="group" disabled={!draft.may("change", "items")}>
          <legend>{shelf.label}</legend>
          <ul class="prices">
            {shelf.items.map(([id, item]) => (
              <Price key={id} id={id} item={item} />
            ))}
          </ul>
        </fieldset>
      ))}
    </div>
  );
}

function Price({ id, item }: { id: string; item: Shapes["items"] }) {
  const draft = useDraft();
  const before = draft.editOf("items", id)?.base?.price;
  return (
    <li id={anchorOf("items", id, "row")}>
      <div class="line" id={anchorOf("items", id, "price")}>
        <Picture of={itemIcon(id)} />
        <div class="line-name">
          <b>{item.name}</b>
          <small>
            {item.is_retired && <span class="tag">{priceText.retired}</span>}
            {item.price === 0 && <span class="tag">{priceText.notSold}</span>}
            {typeof before === "number" && <span class="tag wait">{priceText.was(before)}</span>}
          </small>
        </div>
        <span class="help">₽</span>
        <NumberInput
          aria-label={priceText.priceOf(item.name)}
          value={item.price}
          onChange={(price) => draft.change("items", id, { price })}
        />
      </div>
      <Notes notes={draft.notesOn("items", id)} />
    </li>
  );
}

export default bench("items", PriceEditor);
