import { expect, test } from "vitest";
import type { Line } from "../views";
import { digest, MOST_LINES } from "./digest";

const plain = (count: number): Line[] =>
  Array.from({ length: count }, (_, index) => ({ text: `linha ${index}`, tone: "plain" }));

test("a turn of ordinary length is read whole", () => {
  expect(digest(plain(MOST_LINES))).toEqual(plain(MOST_LINES).map(({ text }) => text));
});

test("a flood keeps what matters and its end, and says how much was left out", () => {
  const said = digest([{ text: "Você desmaiou!", tone: "bad" }, ...plain(30)]);
  expect(said).toHaveLength(MOST_LINES + 1);
  expect(said[0]).toBe("Você desmaiou!");
  expect(said.slice(-2)).toEqual(["linha 29", "Mais 21 linhas no Registro."]);
});
