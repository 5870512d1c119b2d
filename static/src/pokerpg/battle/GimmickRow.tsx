// The buttons above the moves, and the choice that each one opens.
import { useState } from "preact/hooks";
import { useTaker } from "../journey/context";
import { OfferButton } from "../journey/OfferButton";
import { TypeChips } from "../parts/Chips";
import { Dialog } from "../parts/Dialog";
import { Sprite } from "../parts/Sprite";
import { gimmickText } from "../text/field";
import type { GimmickButton, GimmickOption } from "../views";
import { ForecastLabel } from "./MoveKey";
import "./gimmicks.css";

interface GimmickRowProps {
  buttons: GimmickButton[];
  onTaken?: () => void;
}

export function GimmickRow({ buttons, onTaken }: GimmickRowProps) {
  const { player } = useTaker();
  const [openId, setOpenId] = useState<string | null>(null);
  const open = buttons.find(({ gimmick }) => gimmick.id === openId);
  const close = () => setOpenId(null);
  if (buttons.length === 0) return null;

  return (
    <>
      <fieldset class="gimmick-row" aria-label={gimmickText.group}>
        {buttons.map(({ gimmick, refusal }) => (
          <button
            key={gimmick.id}
            type="button"
            class="button gimmick"
            data-gimmick={gimmick.id}
            aria-disabled={refusal !== null}
            title={refusal ?? gimmick.description}
            onClick={() => (player.isPlaying.value ? player.skip() : setOpenId(gimmick.id))}
          >
            <span aria-hidden="true">{gimmickText.signs[gimmick.id]}</span>
            {gimmick.label}
          </button>
        ))}
      </fieldset>
      {open && (
        <Dialog title={open.gimmick.label} onClose={close}>
          <p class="soft">{open.gimmick.description}</p>
          {open.refusal && <p class="refusal">{open.refusal}</p>}
          <div class="gimmick-options" data-gimmick={open.gimmick.id}>
            {open.options.map((option) => (
              <Option
                key={option.tag.id + option.tag.description}
                option={option}
                close={onTaken ?? close}
              />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

function Option({ option, close }: { option: GimmickOption; close: () => void }) {
  const { tag, types, look, forecast, offer } = option;
  return (
    <OfferButton offer={offer} class="gimmick-option" onTaken={close}>
      {look && <Sprite look={look} facing="front" />}
      <span>
        {tag.label}
        <span class="chips">
          <TypeChips types={types} />
          <ForecastLabel forecast={forecast ?? null} hasDamage />
        </span>
        {tag.description && <small>{tag.description}</small>}
      </span>
    </OfferButton>
  );
}
