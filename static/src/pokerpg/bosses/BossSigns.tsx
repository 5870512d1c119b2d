// How each of a boss's mechanics stands during the fight, and what they all mean.
import { useState } from "preact/hooks";
import { Bar } from "../parts/Bar";
import { Dialog } from "../parts/Dialog";
import { Notes } from "../stage/Explain";
import { bossText as text } from "../text/bosses";
import type { Tag } from "../views";
import type { BossView } from "./requests";
import "./signs.css";

export function BossSigns({ boss }: { boss: BossView }) {
  return (
    <section class="boss-signs" aria-label={text.mechanics}>
      {boss.signs.map(({ id, label, meter, type, is_urgent }) => (
        <span
          key={id}
          class="boss-sign"
          data-sign={id}
          data-type={type ?? undefined}
          data-urgent={is_urgent || undefined}
        >
          {id === "weakpoint" && <TypeRing types={boss.weak_types} current={type} />}
          {label}
          {meter && (
            <>
              <Bar kind="stat" label={label} meter={meter} />
              {meter.value}/{meter.full}
            </>
          )}
        </span>
      ))}
      <MechanicsButton mechanics={boss.mechanics}>{text.explain}</MechanicsButton>
    </section>
  );
}

/** It turns until the type of the moment is on top. The label beside it says which that is. */
function TypeRing({ types, current }: { types: Tag[]; current?: string | null }) {
  const at = types.findIndex(({ id }) => id === current);
  return (
    <span class="type-ring" style={{ "--count": types.length, "--at": at }} aria-hidden="true">
      {types.map(({ id }, index) => (
        <i key={id} data-type={id} data-on={index === at || undefined} style={{ "--n": index }} />
      ))}
    </span>
  );
}

interface MechanicsButtonProps {
  mechanics: Tag[];
  class?: string;
  children: string;
}

export function MechanicsButton({ mechanics, children, ...rest }: MechanicsButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)} {...rest}>
        {children}
      </button>
      {isOpen && (
        <Dialog title={text.mechanics} onClose={() => setOpen(false)}>
          <Notes notes={mechanics.map((tag) => ({ tag }))} />
        </Dialog>
      )}
    </>
  );
}
