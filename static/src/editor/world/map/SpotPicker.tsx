// Asks for a place in the world, by a tap on any map.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Modal } from "../../../pokerpg/parts/Modal";
import type { Cell } from "../../../saga/catalogue";
import { Pick, Press, Whole } from "../forms/inputs";
import { rowsOf } from "../forms/lists";
import { spotName } from "../story/phrases";
import { useStory } from "../story/Story";
import { formText, mapText } from "../text";
import { Board } from "./Board";
import { spotAt } from "./building";
import { charAt } from "./painting";

interface PickerProps {
  title: string;
  from: string;
  onPick: (map: string, cell: Cell) => void;
  onClose: () => void;
  children?: ComponentChildren;
}

export function SpotPicker({ title, from, onPick, onClose, children }: PickerProps) {
  const story = useStory();
  const maps = rowsOf(story, "maps");
  const [id, setId] = useState(story.get("maps", from) ? from : (maps[0]?.value ?? ""));
  const [cell, setCell] = useState<Cell>();
  const map = story.get("maps", id);
  const at = cell ?? { x: 0, y: 0 };
  const choose = (to: string) => {
    setId(to);
    setCell(undefined);
  };
  return (
    <Modal title={title} onClose={onClose}>
      <div class="phrase">
        <Pick label={mapText.map} options={maps} value={id} onChange={choose} />
        <Whole label={mapText.column} value={at.x} onChange={(x) => setCell({ ...at, x })} />
        <Whole label={mapText.row} value={at.y} onChange={(y) => setCell({ ...at, y })} />
      </div>
      {map && <Board key={id} id={id} map={map} marked={cell} hand={{ tap: setCell }} />}
      <div class="buttons">
        {children}
        <Press
          label={cell ? mapText.confirmSpot : mapText.pickSpot}
          look="primary"
          disabled={!(map && cell && charAt(map, cell))}
          onClick={() => onPick(id, at)}
        />
      </div>
    </Modal>
  );
}

interface FieldProps {
  label: string;
  value: string;
  onChange: (spot: string) => void;
  /** What to call having none, where that is allowed. */
  blank?: string;
}

export function SpotField({ label, value, onChange, blank }: FieldProps) {
  const story = useStory();
  const [isOpen, setOpen] = useState(false);
  const settle = (spot: string) => {
    setOpen(false);
    onChange(spot);
  };
  return (
    <div class="buttons spot">
      <span>
        <b>{label}:</b> {value ? spotName(story, value) : blank}
      </span>
      <Press label={formText.spot} onClick={() => setOpen(true)} />
      {isOpen && (
        <SpotPicker
          title={label}
          from={value.split(".")[0] ?? ""}
          onPick={(map, cell) => settle(spotAt(story, map, cell))}
          onClose={() => setOpen(false)}
        >
          {blank && <Press label={blank} onClick={() => settle("")} />}
        </SpotPicker>
      )}
    </div>
  );
}
