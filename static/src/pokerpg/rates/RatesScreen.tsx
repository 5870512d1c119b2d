// Every chance in the game, one chapter at a time.
import { useCallback, useState } from "preact/hooks";
import { api } from "../../common/api/client";
import { addresses } from "../addresses";
import { answered } from "../connection/failures";
import { Loaded } from "../hub/Hub";
import type { HubProps } from "../hub/screens";
import { replace } from "../navigation";
import { ratesText as text } from "../text/rates";
import type { RateTable } from "../views";
import "./rates.css";

const BY_REGION = "herds";

export function RatesScreen({ parts: [wanted] }: HubProps) {
  const [region, setRegion] = useState("");
  const fetchRates = useCallback(
    () => answered(api.GET("/api/pokerpg/rates", { params: { query: { region } } })),
    [region],
  );
  return (
    <Loaded fetch={fetchRates}>
      {(page) => {
        const open = page.chapters.find(({ id }) => id === wanted) ?? page.chapters[0];
        return (
          <>
            <p class="soft">{text.about}</p>
            <nav class="hub-links" aria-label={text.chapters}>
              {page.chapters.map(({ id, title }) => (
                <button
                  key={id}
                  type="button"
                  class={`button ${id === open?.id ? "secondary" : ""}`}
                  aria-pressed={id === open?.id}
                  onClick={() => replace(addresses.hub("taxas", id))}
                >
                  {title}
                </button>
              ))}
            </nav>
            <div class="rates">
              {open?.tables.map((table) => (
                <section key={table.id} class="rate card">
                  <h2>{table.title}</h2>
                  {table.id === BY_REGION && (
                    <label class="hub-choice">
                      {text.region}
                      <select
                        class="field"
                        value={region || page.region}
                        onChange={(event) => setRegion(event.currentTarget.value)}
                      >
                        {page.regions.map(({ id, label }) => (
                          <option key={id} value={id}>
                            {label}
                          </option>
                        ))}
                      </select>
                    </label>
                  )}
                  {table.note && <p class="soft">{table.note}</p>}
                  <Figures table={table} />
                </section>
              ))}
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

function Figures({ table: { title, columns, rows } }: { table: RateTable }) {
  return (
    <table aria-label={title}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, cells }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {cells.map((cell, column) => (
              <td key={columns[column + 1]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
