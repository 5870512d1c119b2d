// A list of rows under headings. A row changes places within its own family.
import type { TableName } from "../draft/edits";
import { RowLink } from "../parts/Browser";
import { text } from "../text";
import "./content.css";

interface Member {
  id: string;
  family: string;
  detail: string;
  symbol?: string;
}

export function Families({ table, members }: { table: TableName; members: Member[] }) {
  if (!members.length) return <p class="notice">{text.nothingFound}</p>;
  return [...new Set(members.map((each) => each.family))].map((family) => {
    const own = members.filter((each) => each.family === family);
    const peers = own.map((each) => each.id);
    return (
      <div key={family}>
        <h2 class="family">{family}</h2>
        <ul class="rows">
          {own.map(({ id, detail, symbol }) => (
            <RowLink
              key={id}
              table={table}
              id={id}
              peers={peers}
              detail={detail}
              lead={symbol && <span class="symbol">{symbol}</span>}
            />
          ))}
        </ul>
      </div>
    );
  });
}
