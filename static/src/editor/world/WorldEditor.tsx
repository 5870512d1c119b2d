// The Saga's world editor: opens the story, and keeps it checked and safe around the open view.
import { useEffect, useRef, useState } from "preact/hooks";
import "../parts/parts.css";
import "../draft/draft.css";
import { wordsFor } from "../draft/requests";
import { text } from "../text";
import { Press } from "./forms/inputs";
import { MapView } from "./map/MapView";
import { address, linkTo, type View } from "./story/address";
import { Story, StoryContext, useStory } from "./story/Story";
import { viewNames, worldText } from "./text";
import { Problems } from "./views/Problems";
import { Rehearsal, TestSetup, testing } from "./views/Rehearsal";
import { RowList } from "./views/RowList";
import { Screenplay } from "./views/Screenplay";
import { StoryBar } from "./views/StoryBar";
import "./world.css";

const TYPING_PAUSE_MS = 600;
const VIEWS = (Object.keys(viewNames) as View[]).filter((view) => view !== "objects");

export default function WorldEditor() {
  const [story, setStory] = useState<Story | string | null>(null);
  useEffect(() => {
    if (!story) Story.open().then(setStory, (error) => setStory(wordsFor(error)));
  }, [story]);
  if (!story) return <p role="status">{text.loading}</p>;
  if (typeof story === "string") {
    return (
      <p role="alert">
        {story} <Press label={text.retry} onClick={() => setStory(null)} />
      </p>
    );
  }
  return (
    <StoryContext.Provider value={story}>
      <div class="world-editor" hidden={testing.value === "playing"}>
        <Views />
        <StoryBar />
      </div>
      {testing.value === "asking" && <TestSetup />}
      {testing.value === "playing" && <Rehearsal />}
      <Upkeep />
    </StoryContext.Provider>
  );
}

function Views() {
  const story = useStory();
  const view = VIEWS.find((each) => each === address.value.view) ?? "maps";
  const count = story.problems.value.length;
  const tabs = useRef<HTMLElement>(null);
  useEffect(() => {
    const tab = tabs.current?.querySelector("[aria-current]");
    tab?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [view]);
  const open = () => {
    if (view === "maps") return <MapView />;
    if (view === "screenplay") return <Screenplay />;
    return view === "problems" ? <Problems /> : <RowList table={view} />;
  };
  return (
    <>
      <nav ref={tabs} class="world-tabs" aria-label={worldText.parts}>
        {VIEWS.map((each) => (
          <a key={each} href={linkTo(each)} aria-current={each === view ? "page" : undefined}>
            {viewNames[each]}{" "}
            {each === "problems" && count > 0 && <span class="tag bad">{count}</span>}
          </a>
        ))}
      </nav>
      <div class="world-view" key={view}>
        {!story.may("change", "maps") && <p class="notice">{text.readOnly}</p>}
        {open()}
      </div>
    </>
  );
}

function Upkeep() {
  const story = useStory();
  useEffect(() => {
    story.isChecked.value = false;
    const timer = setTimeout(() => story.check(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [story.edits.value, story.workspace.value]);

  useEffect(() => {
    const stop = new AbortController();
    const options = { signal: stop.signal };
    const followOtherTab = ({ key }: StorageEvent) => {
      if (key !== story.shelfKey) return;
      const before = story.pending.length;
      story.recall();
      if (story.pending.length < before) story.refresh().catch(wordsFor);
    };
    const obey = (event: KeyboardEvent) => {
      const acts: Record<string, () => void> = {
        s: () => story.save(),
        y: () => story.redo(),
        z: () => (event.shiftKey ? story.redo() : story.undo()),
      };
      const act = (event.ctrlKey || event.metaKey) && acts[event.key.toLowerCase()];
      if (!act || document.querySelector("dialog[open], .rehearsal")) return;
      event.preventDefault();
      act();
    };
    addEventListener("storage", followOtherTab, options);
    addEventListener("keydown", obey, options);
    addEventListener(
      "beforeunload",
      (event) => !story.isKept && story.pending.length && event.preventDefault(),
      options,
    );
    return () => stop.abort();
  }, [story]);
  return null;
}
