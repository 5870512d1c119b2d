// Plays the draft on the game's own screen, with the server's engine and no battles.
import { signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { api } from "../../../common/api/client";
import { Modal } from "../../../pokerpg/parts/Modal";
import type { Command } from "../../../pokerpg/views";
import type { Referee } from "../../../saga/play/Walker";
import { Journal } from "../../../saga/screen/Journal";
import { Nearby } from "../../../saga/screen/Nearby";
import { Talk } from "../../../saga/screen/Talk";
import { Epilogue } from "../../../saga/screen/TitleCards";
import { World } from "../../../saga/screen/World";
import type { Schemas } from "../../draft/edits";
import { dataOf, wordsFor } from "../../draft/requests";
import { EffectFields } from "../forms/grammar";
import { catalogued, Drop, Pick, Press, Whole } from "../forms/inputs";
import { useTileset } from "../map/Board";
import { SpotField } from "../map/SpotPicker";
import { go, linkTo } from "../story/address";
import { whoIs } from "../story/phrases";
import { type Story, useStory } from "../story/Story";
import { effectOf } from "../story/sheets";
import { formText, testText } from "../text";
import "../../../saga/screen/drawers.css";
import "../../../saga/screen/screen.css";

type Start = Schemas["RehearsalStart"];
type Act = Schemas["RehearsalRequest"]["act"];
type View = Schemas["RehearsalView"] & { map: Schemas["MapView"] };

export const testing = signal<"no" | "asking" | "playing">("no");
const start = signal<Start>({
  kind: "start",
  species: "eevee",
  chapter: 1,
  spot: "",
  talk: "",
  past: [],
});

function setUp(patch: Partial<Start>): void {
  start.value = { ...start.value, ...patch };
}

const stop = () => {
  testing.value = "no";
};

export function askToTest(story: Story, { spot = "", talk = "" }): void {
  const map = story.get("maps", spot.split(".")[0] ?? "");
  setUp({
    spot,
    talk,
    chapter: story.get("chapters", map?.chapter ?? "")?.number ?? start.value.chapter,
  });
  testing.value = "asking";
}

export function TestSetup() {
  const story = useStory();
  const { species, chapter, spot, past } = start.value;
  const play = () => {
    testing.value = "playing";
  };
  return (
    <Modal title={testText.title} onClose={stop}>
      <div class="fields">
        <Pick
          label={testText.species}
          options={catalogued(story.species.values())}
          value={species}
          onChange={(to) => setUp({ species: to })}
        />
        <Whole
          label={testText.chapter}
          value={chapter}
          onChange={(n) => setUp({ chapter: Math.max(1, n) })}
        />
      </div>
      <SpotField
        label={testText.from}
        blank={testText.opening}
        value={spot}
        onChange={(to) => setUp({ spot: to })}
      />
      <fieldset class="group">
        <legend>{testText.past}</legend>
        <p class="help">{testText.pastHelp}</p>
        {past.map((effect, at) => (
          <div key={at} class="phrase">
            <EffectFields
              effect={effect}
              without={["heal", "shop", "travel", "xp", "finish", "ending"]}
              onChange={(to) => setUp({ past: past.with(at, to) })}
            />
            <Drop
              label={testText.removePast}
              onClick={() => setUp({ past: past.toSpliced(at, 1) })}
            />
          </div>
        ))}
        <Press
          label={testText.addPast}
          onClick={() => setUp({ past: [...past, effectOf("set")] })}
        />
      </fieldset>
      <Press label={testText.start} look="primary" onClick={play} />
    </Modal>
  );
}

function sessionOf(story: Story) {
  const [view, trouble] = [signal<View | null>(null), signal("")];
  let isBusy = false;
  const act = async (asked: Act) => {
    if (isBusy) return;
    isBusy = true;
    const before = view.peek();
    const body = {
      edits: story.edits.peek(),
      act: asked,
      state: before?.state ?? "",
      known_map: before?.map.key ?? "",
    };
    try {
      const answer = await dataOf(api.POST("/api/editor/saga/rehearsal", { body }));
      const map = answer.map ?? before?.map;
      if (map) view.value = { ...answer, map };
      trouble.value = "";
    } catch (error) {
      trouble.value = wordsFor(error);
    } finally {
      isBusy = false;
    }
  };
  const send = (command: Command) => {
    if (command.kind === "walk" || command.kind === "interact" || command.kind === "reply")
      act(command);
  };
  const refereeOf = (first: View): Referee => ({
    view: () => (view.peek() ?? first).saga,
    isBusy: () => isBusy,
    canWalk: () => !view.peek()?.conversation && !view.peek()?.saga.epilogue,
    send,
  });
  return { view, trouble, act, send, refereeOf };
}

export function Rehearsal() {
  const story = useStory();
  const tileset = useTileset();
  const session = useMemo(() => sessionOf(story), []);
  const [drawer, open] = useState<"nearby" | "journal" | "flags" | null>(null);
  useEffect(() => void session.act(start.value), []);
  const view = session.view.value;
  const chart = useMemo(() => view && { map: view.map, tileset }, [view?.map, tileset]);
  const referee = useMemo(() => view && session.refereeOf(view), [!view]);
  const decide = (is_won: boolean) => () => session.act({ kind: "verdict", is_won });
  const edit = () => {
    go(linkTo("conversations", view?.conversation ?? ""));
    stop();
  };
  const again = () => {
    testing.value = "asking";
  };
  return (
    <section class="rehearsal" aria-label={testText.region}>
      <header class="always-dark">
        <Press label={testText.leave} look="primary" onClick={stop} />
        {(["nearby", "journal", "flags"] as const).map((each) => (
          <Press key={each} label={testText[each]} onClick={() => open(each)} />
        ))}
        <Press label={testText.again} onClick={again} />
        {view?.conversation && <Press label={formText.editTalk} onClick={edit} />}
      </header>
      {session.trouble.value && (
        <p class="notice bad" role="alert">
          {session.trouble.value}
        </p>
      )}
      <div>
        {view && chart && referee && (
          <World chart={chart} referee={referee} party={view.party} isWalking={referee.canWalk()}>
            {(walker) => (
              <>
                {view.saga.talk && (
                  <Talk talk={view.saga.talk} take={({ command }) => session.send(command)} />
                )}
                {view.pause && (
                  <div class="verdict card buttons" role="alert">
                    <b>
                      {view.pause === "shop"
                        ? testText.shop
                        : testText.fight(view.foes.map((foe) => whoIs(story, foe)).join(", "))}
                    </b>
                    <Press
                      label={view.pause === "shop" ? testText.onward : testText.won}
                      look="primary"
                      onClick={decide(true)}
                    />
                    {view.pause === "fight" && (
                      <Press label={testText.lost} onClick={decide(false)} />
                    )}
                  </div>
                )}
                {drawer && (
                  <Modal title={testText[drawer]} onClose={() => open(null)}>
                    {drawer === "nearby" && <Nearby walker={walker} onChosen={() => open(null)} />}
                    {drawer === "journal" && <Journal saga={view.saga} />}
                    {drawer === "flags" && (
                      <p>
                        {Object.entries(view.flags)
                          .map((flag) => flag.join(" = "))
                          .join(", ") || testText.noFlags}
                      </p>
                    )}
                  </Modal>
                )}
              </>
            )}
          </World>
        )}
        {view?.saga.epilogue && <Epilogue epilogue={view.saga.epilogue} onRead={stop} />}
      </div>
    </section>
  );
}
