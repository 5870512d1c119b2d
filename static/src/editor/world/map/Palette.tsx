// What the tool in hand paints, stamps or places.
import type { Picture } from "../../../saga/art/picture";
import { propPicture } from "../../../saga/art/props";
import { PROP_GROUPS, PROPS, TERRAINS } from "../../../saga/catalogue";
import { catalogued, Pick, Press, Switch } from "../forms/inputs";
import { useStory } from "../story/Story";
import type { Kind } from "../story/sheets";
import { mapText } from "../text";
import { Swatch, terrainPicture } from "./Swatch";
import { equip, isHouse, kit } from "./tools";

const SIZES = [1, 2, 3, 5];

function Choice(props: { name: string; picture: Picture; isOn: boolean; onPick: () => void }) {
  return (
    <button type="button" aria-pressed={props.isOn} onClick={props.onPick}>
      <Swatch picture={props.picture} />
      {props.name}
    </button>
  );
}

export function Palette() {
  const { kinds } = useStory().workspace.value;
  const { tool, terrain, size, group, prop, hasInterior, kind } = kit.value;
  return (
    <>
      {tool === "brush" && (
        <div class="buttons">
          <b>{mapText.size}</b>
          {SIZES.map((each) => (
            <Press
              key={each}
              label={`${each}`}
              isOn={each === size}
              onClick={() => equip({ size: each })}
            />
          ))}
        </div>
      )}
      {["brush", "rectangle", "bucket"].includes(tool) && (
        <fieldset class="palette" aria-label={mapText.terrain}>
          {TERRAINS.map(({ id, name, char }) => (
            <Choice
              key={id}
              name={name}
              picture={terrainPicture(id)}
              isOn={char === terrain}
              onPick={() => equip({ terrain: char })}
            />
          ))}
        </fieldset>
      )}
      {tool === "object" && (
        <fieldset class="buttons" aria-label={mapText.kind}>
          {Object.entries(kinds).map(([each, name]) => (
            <Press
              key={each}
              label={name}
              isOn={each === kind}
              onClick={() => equip({ kind: each as Kind })}
            />
          ))}
        </fieldset>
      )}
      {(tool === "stamp" || (tool === "object" && kind === "decoration")) && (
        <>
          <Pick
            label={mapText.group}
            options={catalogued(PROP_GROUPS)}
            value={group}
            onChange={(to) => equip({ group: to })}
          />
          {tool === "stamp" && isHouse(prop) && (
            <Switch
              label={mapText.interior}
              value={hasInterior}
              onChange={(to) => equip({ hasInterior: to })}
            />
          )}
          <fieldset class="palette" aria-label={mapText.props}>
            {[...PROPS.values()]
              .filter((each) => each.group === group)
              .map(({ id, name }) => (
                <Choice
                  key={id}
                  name={name}
                  picture={propPicture(id)}
                  isOn={id === prop}
                  onPick={() => equip({ prop: id })}
                />
              ))}
          </fieldset>
        </>
      )}
    </>
  );
}
