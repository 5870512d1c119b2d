// All of a map but its cells: its words, its size, and the way to and from Tiled.
import { useState } from "preact/hooks";
import { api } from "../../../common/api/client";
import { MOODS, TERRAINS, TILE } from "../../../saga/catalogue";
import { blankCanvas, canvasOf, TILESET_COLUMNS } from "../../../saga/map/canvases";
import { dataOf, wordsFor } from "../../draft/requests";
import { Line } from "../../parts/Line";
import { Picker, speciesIcon } from "../../parts/Picker";
import { text } from "../../text";
import { catalogued, optionsOf, Pick, Press, Text, Whole } from "../forms/inputs";
import { rowsOf, speciesOf } from "../forms/lists";
import { fieldsOf, RowHead, type RowProps } from "../forms/row";
import { nameOf, whoIs } from "../story/phrases";
import { useStory } from "../story/Story";
import { formText, mapText } from "../text";
import { resize, shiftFor, thingsOn } from "./building";
import { LONGEST_SIDE, redrawn, shifted, sizeOf } from "./painting";
import { terrainPicture } from "./Swatch";

export const isSide = (cells: number) => cells >= 1 && cells <= LONGEST_SIDE;

export function MapSettings(row: RowProps<"maps">) {
  const story = useStory();
  const field = fieldsOf(story, "maps", row);
  const wilds = field("wilds");
  return (
    <>
      <RowHead table="maps" id={row.id} />
      <div class="fields">
        <Text {...field("name")} />
        <Pick {...field("chapter")} options={rowsOf(story, "chapters")} />
        <Text isLong {...field("text")} />
        <Pick {...field("mood")} options={catalogued(MOODS)} blank={mapText.usual} />
        <Pick
          {...field("biome")}
          options={optionsOf(story.workspace.value.biomes)}
          blank={mapText.routes}
        />
        <Text {...field("world")} label={`${field("world").label} (x,y)`} />
        <Pick {...field("inside")} options={rowsOf(story, "maps")} blank={text.none} />
      </div>
      <fieldset class="group">
        <legend>{wilds.label}</legend>
        <p class="help">{mapText.wildsHelp}</p>
        <ul class="lines">
          {wilds.value.map((id, at) => (
            <Line
              key={at}
              name={whoIs(story, id)}
              picture={speciesIcon(id)}
              onRemove={() => wilds.onChange(wilds.value.toSpliced(at, 1))}
            />
          ))}
        </ul>
        <Picker
          label={mapText.addWild}
          hint={formText.speciesHint}
          among={speciesOf(story)}
          onPick={(id) => wilds.onChange([...wilds.value, id])}
        />
      </fieldset>
      <Resizer key={JSON.stringify(sizeOf(row.sheet))} {...row} />
      <Tiled {...row} />
    </>
  );
}

function Resizer({ id, sheet }: RowProps<"maps">) {
  const story = useStory();
  const [wanted, want] = useState({ ...sizeOf(sheet), anchor: 0 });
  const { width, height, anchor } = wanted;
  const by = shiftFor(sheet, width, height, anchor);
  const cut = thingsOn(story, id).filter(([, { forms }]) =>
    forms
      .flatMap(({ cells }) => cells.map((cell) => shifted(cell, by)))
      .some(({ x, y }) => x < 0 || y < 0 || x >= width || y >= height),
  );
  const names = cut.map(([key]) => nameOf(story, "objects", key)).join(", ");
  const refusal =
    isSide(width) && isSide(height)
      ? names && mapText.wouldCut(names)
      : mapText.sides(LONGEST_SIDE);
  return (
    <fieldset class="group">
      <legend>{mapText.resize}</legend>
      <div class="phrase">
        <Whole
          label={mapText.width}
          value={width}
          onChange={(n) => want({ ...wanted, width: n })}
        />
        <Whole
          label={mapText.height}
          value={height}
          onChange={(n) => want({ ...wanted, height: n })}
        />
        <Pick
          label={mapText.anchor}
          options={mapText.anchors.map((label, n) => ({ value: `${n}`, label }))}
          value={`${anchor}`}
          onChange={(n) => want({ ...wanted, anchor: Number(n) })}
        />
      </div>
      {refusal && <p class="notice bad">{refusal}</p>}
      <Press
        label={mapText.resize}
        disabled={!!refusal}
        onClick={() => resize(story, id, width, height, by)}
      />
    </fieldset>
  );
}

function download(name: string, file: Blob | null): void {
  if (!file) return;
  Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: name,
  }).click();
}

function downloadTileset(): void {
  const sheet = blankCanvas(
    TILESET_COLUMNS * TILE,
    Math.ceil(TERRAINS.length / TILESET_COLUMNS) * TILE,
  );
  TERRAINS.forEach(({ id }, n) => {
    sheet.drawImage(
      canvasOf(terrainPicture(id)),
      (n % TILESET_COLUMNS) * TILE,
      Math.floor(n / TILESET_COLUMNS) * TILE,
    );
  });
  sheet.canvas.toBlob((png) => download("fliperama.png", png));
}

function Tiled({ id, sheet }: RowProps<"maps">) {
  const story = useStory();
  const [news, tell] = useState("");
  const params = { path: { key: id } };
  const fail = (error: unknown) => tell(wordsFor(error));
  const send = async () => {
    const body = { map: sheet, objects: Object.fromEntries(thingsOn(story, id)) };
    const tiled = await dataOf(api.POST("/api/editor/saga/maps/{key}/to-tiled", { params, body }));
    download(`${id}.tmj`, new Blob([JSON.stringify(tiled)], { type: "application/json" }));
  };
  const take = async (file: File) => {
    const form = new FormData();
    form.set("file", file);
    const { rows, props, objects } = await dataOf(
      api.POST("/api/editor/saga/maps/{key}/from-tiled", {
        params,
        body: { file: file.name },
        bodySerializer: () => form,
      }),
    );
    story.together(() => {
      story.put("maps", id, redrawn(story.get("maps", id) ?? sheet, rows, props));
      for (const [key, thing] of Object.entries(objects)) story.put("objects", key, thing);
    });
    tell(mapText.imported(Object.keys(objects).length));
  };
  return (
    <fieldset class="group">
      <legend>{mapText.tiled}</legend>
      <p class="help">{mapText.tiledHelp}</p>
      <div class="buttons">
        <Press label={mapText.exportMap} onClick={() => send().catch(fail)} />
        <Press label={mapText.exportTiles} onClick={downloadTileset} />
      </div>
      <label class="form-field">
        <b>{mapText.importMap}</b>
        <input
          type="file"
          accept=".tmj,.json"
          onChange={({ currentTarget: input }) => {
            if (input.files?.[0]) take(input.files[0]).catch(fail);
            input.value = "";
          }}
        />
      </label>
      <p role="status">{news}</p>
    </fieldset>
  );
}
