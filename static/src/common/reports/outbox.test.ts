import { expect, test } from "vitest";
import { type Delivery, type Drawer, type Letter, Outbox } from "./outbox";

const SENT: Delivery = { outcome: "sent", number: 7 };
const LATER: Delivery = { outcome: "later", reason: "sem rede" };
const REFUSED: Delivery = { outcome: "refused", reason: "imagem ruim" };
const LETTER: Letter = {
  report: { id: "a", game: "site", kind: "bug", title: "Travou", description: "", error: "" },
  images: [],
};

function outboxAnswering(answers: Delivery[], { isFull = false } = {}) {
  const stored = new Map();
  const delivered: string[] = [];
  const drawer: Drawer = {
    values: async () => [...stored.values()],
    set: async (id, letter) => {
      if (isFull) throw new Error("quota");
      return Boolean(stored.set(id, letter));
    },
    delete: async (id) => void stored.delete(id),
  };
  const outbox = new Outbox(drawer, async ({ report }) => {
    delivered.push(report.id);
    return answers.shift() ?? SENT;
  });
  return { outbox, delivered };
}

test("a report is sent again under the same id until it arrives, and then no more", async () => {
  const { outbox, delivered } = outboxAnswering([LATER, LATER, SENT]);
  expect((await outbox.post(LETTER)).isKept).toBe(true);
  for (let round = 0; round < 3; round++) await outbox.flush();
  expect(delivered).toEqual(["a", "a", "a"]);
  expect(await outbox.letters()).toEqual([]);
});

test("one refused while nobody is looking keeps its text and the reason", async () => {
  const { outbox, delivered } = outboxAnswering([LATER, REFUSED]);
  await outbox.post(LETTER);
  await outbox.flush();
  await outbox.flush();
  expect(delivered).toHaveLength(2);
  expect(await outbox.letters()).toMatchObject([{ ...LETTER, refusal: "imagem ruim" }]);
});

test("with no storage it still sends, and never claims to have kept anything", async () => {
  const { outbox } = outboxAnswering([LATER, SENT], { isFull: true });
  expect(await outbox.post(LETTER)).toMatchObject({ outcome: "later", isKept: false });
  expect(await outbox.post(LETTER)).toMatchObject(SENT);
});
