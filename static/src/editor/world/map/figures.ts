// How the objects of a map look while it is edited: all at once, whatever their conditions.
import { spriteUrl } from "../../../pokerpg/parts/Sprite";
import { type Facing, PROPS } from "../../../saga/catalogue";
import { nameOf, shortened } from "../story/phrases";
import type { Story } from "../story/Story";
import { everyLine, type Form, type Kind, type Thing } from "../story/sheets";
import type { Drawing } from "./Easel";
import { planted } from "./painting";

const FACINGS: Record<string, Facing> = { N: "up", E: "right", W: "left" };
const COLOURS: Record<Kind, string> = {
  character: "#ffffff",
  door: "#7fd8ff",
  exit: "#7fd8ff",
  chest: "#ffd45e",
  sign: "#ffd45e",
  decoration: "#b8f0c8",
  enemy: "#ff93a3",
  trigger: "#e0b0ff",
};

function lookOf(story: Story, { look, character, kind, talk }: Form): string {
  if (look || character || kind !== "enemy") return look || character || kind;
  const lines = [...everyLine(story.get("conversations", talk)?.lines ?? [])];
  return lines.flatMap(([, { foes }]) => foes)[0]?.who ?? "";
}

export function figuresOf(story: Story, things: Thing[], selected: string) {
  const figures: Pick<Drawing, "actors" | "props" | "outlines"> = {
    actors: [],
    props: [],
    outlines: [],
  };
  for (const [id, { forms }] of things) {
    const isFaulty = story.problemsOf("objects", id).length > 0;
    const name = nameOf(story, "objects", id);
    for (const form of new Map(forms.map((each) => [JSON.stringify(each.cells), each])).values()) {
      const { cells, kind, facing } = form;
      const look = lookOf(story, form);
      const who = story.get("characters", look);
      const species = who ? who.look : look;
      const sprite = story.species.has(species)
        ? spriteUrl({ species, is_shiny: false }, "front", false)
        : undefined;
      const person = who && !who.look ? who.person : null;
      for (const cell of cells) {
        if (sprite || person)
          figures.actors.push({ ...cell, facing: FACINGS[facing] ?? "down", sprite, person });
        else if (PROPS.has(look)) figures.props.push({ ...planted(look, cell), prop: look });
      }
      const label = `${isFaulty ? "⚠ " : ""}${shortened(name, 20)}`;
      figures.outlines.push({ cells, colour: COLOURS[kind], label, isBold: id === selected });
    }
  }
  return figures;
}
