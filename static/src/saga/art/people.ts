// People, assembled from the parts of a look. The left side is the right one mirrored.
import { type Facing, LOOKS, type Look, type LookPart, partOf } from "../catalogue";
import * as C from "./palette";
import { Picture, remembering } from "./picture";
import { arched, ball, panel, post, ring, rounded, shade } from "./shapes";

const SKINS: Record<string, C.Ramp> = {
  pale: [0x8c5450, 0xd09078, 0xf0b898, 0xfcd4b4, 0xffe8d0],
  tan: [0x74403c, 0xb47450, 0xd89c6c, 0xe8b480, 0xf8d0a0],
  brown: [0x542c30, 0x885034, 0xac7044, 0xc08854, 0xd8a470],
  dark: [0x341c28, 0x58342c, 0x784834, 0x8c5a3c, 0xa87450],
};
const HAIRS: Record<string, C.Ramp> = {
  black: C.BASALT,
  brown: C.WOOD,
  blond: C.STRAW,
  red: C.CLAY,
  grey: C.STONE,
  white: C.PLASTER,
};
const CLOTHS: Record<string, C.Ramp> = {
  red: C.RED,
  orange: C.FIRE,
  yellow: C.GOLD,
  green: C.LEAF,
  teal: C.TEAL,
  blue: C.BLUE,
  purple: C.PURPLE,
  pink: C.PINK,
  brown: C.WOOD,
  white: C.PLASTER,
  grey: C.STONE,
  black: C.BASALT,
};
const PARTS = Object.keys(LOOKS) as LookPart[];
const [WIDTH, HEIGHT] = [32, 48];

interface Figure {
  p: Picture;
  part(name: LookPart): string;
  side: boolean;
  back: boolean;
  /** The middle of the head. */
  head: number;
  skin: C.Ramp;
  hair: C.Ramp;
  cloth: C.Ramp;
}

function body({ p, part, side, back, head, skin, cloth }: Figure): void {
  const clothes = part("clothes");
  const half =
    (side ? 4 : 6) + (part("build") === "stout" ? 2 : 0) - (part("age") === "child" ? 1 : 0);
  const [left, top] = [16 - half, head + 7];
  const waist = Math.round(top + (44 - top) * 0.45);
  const long = ["dress", "robe", "coat"].includes(clothes);
  const hem = long ? (clothes === "robe" ? 44 : 42) : waist + 3;
  const shirt = { armour: C.IRON, vest: C.PLASTER, cape: C.SAND }[clothes] ?? cloth;
  const cape = () =>
    p.polygon(
      [
        left - 1,
        top,
        16 + (side ? 0 : half + 1),
        top,
        16 + (side ? 0 : half + 4),
        43,
        left - 4,
        43,
      ],
      rounded(cloth, left - 4, half * 2 + 8, 1),
    );
  if (clothes === "cape") cape();
  for (const x of side ? [14] : [11, 17]) {
    post(p, x, waist, 4, 44 - waist, C.DRIFTWOOD);
    p.rect(x, 43, side ? 6 : 4, 3, C.WOOD[1]);
  }
  const flare = long ? 2 : 0;
  p.polygon(
    [
      left + 1,
      top,
      15 + half,
      top,
      16 + half,
      waist,
      16 + half + flare,
      hem,
      left - flare,
      hem,
      left,
      waist,
    ],
    rounded(shirt, left - 1, half * 2 + 3),
  );
  if (clothes === "vest") post(p, left, top + 1, half * 2, waist - top + 2, cloth);
  if (clothes !== "robe")
    p.rect(left, waist, half * 2, 2, clothes === "dress" ? C.PLASTER[3] : C.WOOD[0]);
  if (long)
    p.rect(
      left - flare,
      hem - 2,
      (half + flare) * 2,
      1,
      clothes === "robe" ? C.GOLD[3] : C.PLASTER[3],
    );
  if (!back) {
    const front = side ? 14 + half : 15;
    if (clothes === "apron")
      panel(p, side ? front : 12, top + 3, side ? 3 : 8, 39 - top, C.PLASTER, C.PLASTER[3]);
    else if (clothes === "armour") post(p, front - 2, top + 2, side ? 3 : 6, hem - top, cloth);
    else if (long && clothes !== "dress")
      p.rect(front, top, 2, hem - top, clothes === "robe" ? C.GOLD[2] : C.PLASTER[3]);
    else if (clothes === "vest") p.rect(front, top, 2, waist - top, C.PLASTER[3]);
    else p.rect(front, waist, 2, 2, C.GOLD[3]);
  }
  for (const x of side ? [14] : [left - 3, 16 + half]) {
    arched(p, x, top + 1, 3, waist - top, shirt[x > 13 ? 1 : 2]);
    p.rect(x, waist + 1, 3, 3, skin[2]);
    if (clothes === "armour") ball(p, x + 1.5, top + 3, 3, 3, C.IRON);
  }
  if (clothes === "cape" && back) cape();
  if (part("age") === "elder") post(p, 19 + half, waist - 2, 2, 48 - waist, C.WOOD);
  shade(p, left, top, half * 2, 2, 0.2);
}

/** The hair that hangs behind the head. */
function mane({ p, part, side, back, head, hair }: Figure): void {
  const style = part("hair");
  if (style === "long") arched(p, 7, head - 6, side ? 10 : 18, 20, rounded(hair, 7, 18, 1.5));
  if (style === "curly") {
    for (let turn = -2; turn <= 2; turn += 0.5)
      ball(p, (side ? 14 : 16) + Math.sin(turn) * 8, head - 2 - Math.cos(turn) * 7, 4, 4, hair);
  }
  if (style === "bun") ball(p, side ? 10 : 16, head - 10, 4.5, 4, hair);
  if (style === "ponytail") ball(p, back ? 16 : 7, head + 5, 3, 8, hair);
  if (style === "braids") {
    for (const x of side ? [10] : [8, 24]) {
      for (const y of [4, 8, 12]) ball(p, x, head + y, 2.4, 2.4, hair);
    }
  }
}

function face({ p, part, side, head, skin, hair }: Figure): void {
  const eyes = side ? [20] : [12, 18];
  const [feature, mouth] = [part("face"), side ? 21 : 15];
  for (const x of eyes) {
    const elder = part("age") === "elder";
    p.rect(x, head + (elder ? 1 : 0), 2, elder ? 2 : 3, C.INK);
    if (elder) p.rect(x - 1, head - 1, 4, 1, hair[3]);
    else p.dot(x, head, C.PLASTER[4]);
    p.rect(
      x + (x === 18 ? 1 : -1),
      head + 4,
      2,
      1,
      feature === "freckles" ? skin[0] : C.RED[3],
      0.55,
    );
    if (feature === "glasses") ring(p, x + 1, head + 1.5, 3.4, 3.4, 1, C.GOLD[3]);
  }
  if (side) p.rect(24, head + 2, 1, 2, skin[2]);
  if (feature === "beard") ball(p, side ? 19 : 16, head + 8, side ? 5 : 6.5, 4.5, hair);
  p.rect(mouth, head + 5, 2, 1, skin[0]);
  if (feature === "moustache") p.rect(mouth - 2, head + 4, side ? 5 : 6, 2, hair[1]);
  if (feature === "scar") p.line(21, head - 1, 19, head + 5, C.RED[1]);
  if (feature === "eyepatch") {
    p.line(10, head - 3, 23, head + 1, C.INK);
    p.rect(18, head, 4, 4, C.INK);
  }
}

function crown({ p, part, side, back, head, hair }: Figure): void {
  const style = part("hair");
  p.oval(16, head - 1, 9, 8.5, (x, y) => {
    const temple = side ? x < 15 : Math.abs(x - 15.5) > 6;
    const fringe = head - 3 + (style === "curly" || x % 4 === 1 ? -1 : 0) + (x < 14 ? 1 : 0);
    const grows =
      style === "bald"
        ? (temple || back) && y > head - 2 && y < head + 3
        : back || y < fringe || (temple && y < head + (side ? 6 : 3));
    if (!grows) return null;
    return C.tone(hair, 3.5 - Math.hypot(x - 13, (y - head + 6) * 1.4) / 5.5);
  });
  if (style === "spiky") {
    for (const x of [9, 14, 19, 23])
      p.polygon(
        [x - 3, head - 5, x + (x - 16) / 3, head - 14, x + 3, head - 5],
        hair[x < 16 ? 3 : 2],
      );
  }
}

function hat({ p, part, side, back, head, cloth }: Figure): void {
  const cap = (ramp: C.Ramp, radius: number, rim: number) =>
    p.oval(16, head - 3, radius, 9, (x, y) =>
      y < head + rim ? C.tone(ramp, 3.6 - Math.hypot(x - 13, y - head + 9) / 5.5) : null,
    );
  const cowl = (ramp: C.Ramp) =>
    p.oval(16, head - 1, 10.5, 10.5, (x, y) => {
      const opening = !back && Math.hypot((x - (side ? 20 : 15.5)) / 6.5, (y - head - 3) / 6.5) < 1;
      return opening ? null : C.tone(ramp, 3.6 - Math.hypot(x - 12, y - head + 7) / 6.5);
    });
  const brimmed = (ramp: C.Ramp, brim: number) => {
    p.oval(16, head - 5, brim, 3.5, (_, y) => ramp[y > head - 5 ? 2 : 3]);
    cap(ramp, 7, -5);
    p.rect(9, head - 7, 14, 2, ramp === cloth ? C.GOLD[3] : cloth[1]);
  };
  const hats: Record<string, () => void> = {
    straw: () => brimmed(C.STRAW, 14),
    leather: () => {
      brimmed(C.WOOD, 12);
      for (const x of [11, 15, 19]) p.rect(x, head - 7, 2, 1, C.GOLD[4]);
    },
    cap: () => ball(p, 15, head - 7, 10, 4.5, cloth),
    scarf: () => {
      cap(cloth, 9.5, -3);
      ball(p, back ? 16 : 7, head - 1, 2.5, 3, cloth);
    },
    hood: () => cowl(cloth),
    helmet: () => {
      cowl(C.IRON);
      ball(p, 16, head - 12, side ? 6 : 2, 3, cloth);
    },
    crown: () => {
      post(p, 9, head - 9, 14, 4, C.GOLD);
      for (const x of [11, 16, 21])
        p.polygon([x - 2.5, head - 9, x, head - 15, x + 2.5, head - 9], C.GOLD[3]);
      p.rect(15, head - 8, 2, 2, C.RED[2]);
    },
    feather: () => {
      brimmed(cloth, 12);
      p.line(11, head - 8, 6, head - 15, C.PLASTER[4], 3);
    },
    fur: () => {
      cowl(C.PLASTER);
      cap(cloth, 9, -6);
    },
    goggles: () => {
      p.rect(8, head - 6, 16, 2, C.WOOD[0]);
      for (const x of back ? [] : side ? [21] : [12, 20]) {
        ball(p, x, head - 5, 3.5, 3.5, C.GOLD);
        ball(p, x, head - 5, 2, 2, C.ICE);
      }
    },
  };
  hats[part("hat")]?.();
}

const drawn = remembering((facing: Facing, ...choices: string[]): Picture => {
  if (facing === "left") return drawn("right", ...choices).mirrored();
  const part = (name: LookPart) => choices[PARTS.indexOf(name)] ?? "";
  const p = new Picture(WIDTH, HEIGHT);
  const figure: Figure = {
    p,
    part,
    side: facing === "right",
    back: facing === "up",
    head: { child: 24, elder: 19 }[part("age")] ?? 17,
    skin: SKINS[part("skin")] ?? C.SAND,
    hair: HAIRS[part("hair_colour")] ?? C.WOOD,
    cloth: CLOTHS[part("colour")] ?? C.RED,
  };
  const { head, skin, back } = figure;
  if (!back) mane(figure);
  body(figure);
  p.oval(16, head, 8, 8, (x, y) => skin[Math.hypot(x - 14, y - head + 1) > 7.5 ? 2 : 3]);
  if (!back) face(figure);
  crown(figure);
  if (back) mane(figure);
  hat(figure);
  p.outline(0.78);
  return p;
});

export function personPicture(look: Look, facing: Facing): Picture {
  return drawn(facing, ...PARTS.map((part) => partOf(look, part)));
}
