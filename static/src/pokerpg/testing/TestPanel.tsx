// Where a tester chooses the channel, and grants themselves species and gimmicks.
import { useState } from "preact/hooks";
import { api } from "../../common/api/client";
import { fetchIcons, iconsMatching } from "../account/IconPicker";
import { addresses } from "../addresses";
import { answered, explain } from "../connection/failures";
import { useFetched } from "../connection/useFetched";
import { Loaded } from "../hub/Hub";
import { Link } from "../parts/Link";
import { notify } from "../parts/notices";
import { iconUrl } from "../parts/Sprite";
import { startText } from "../text/start";
import { testingText as text } from "../text/testing";
import "./testing.css";

const MOST_FOUND = 9;

const fetchPanel = () => answered(api.GET("/api/pokerpg/test-panel"));
type Panel = Awaited<ReturnType<typeof fetchPanel>>;
type Grants = Panel["grants"];

const sendGrants = (body: Grants) => answered(api.PUT("/api/pokerpg/test-panel", { body }));
const toggled = <Each,>(list: Each[], one: Each) =>
  list.includes(one) ? list.filter((each) => each !== one) : [...list, one];

/** The whole page is drawn for one channel. */
async function switchChannel(channel: "test" | "live") {
  await answered(api.PUT("/api/channel", { body: { channel } }));
  location.reload();
}

export function TestPanel() {
  return <Loaded fetch={fetchPanel}>{(panel) => <Choices first={panel} />}</Loaded>;
}

function Choices({ first }: { first: Panel }) {
  const [grants, setGrants] = useState(first.grants);
  const [isBusy, setBusy] = useState(false);
  const { is_on_test_channel, pack_under_test } = first;
  const isTesting = is_on_test_channel || grants.species.length + grants.gimmicks.length > 0;

  const save = async (wanted: Grants, channel?: "test" | "live") => {
    setBusy(true);
    setGrants(wanted);
    try {
      await sendGrants(wanted);
      if (channel) await switchChannel(channel);
    } catch (error) {
      setGrants(grants);
      notify(explain(error), "fault");
    }
    setBusy(false);
  };

  return (
    <fieldset class="test-panel" disabled={isBusy}>
      <p>{text.intro}</p>
      <section class="card">
        <h2>{text.channel}</h2>
        <Check
          label={text.onTestChannel}
          isOn={is_on_test_channel}
          onChange={() => save(grants, is_on_test_channel ? "live" : "test")}
        />
        <p class="soft">{text.underTest(pack_under_test)}</p>
      </section>
      <section class="card">
        <h2>{text.gimmicks}</h2>
        {text.gimmickNames.map(([kind, label]) => (
          <Check
            key={kind}
            label={label}
            isOn={grants.gimmicks.includes(kind)}
            onChange={() => save({ ...grants, gimmicks: toggled(grants.gimmicks, kind) })}
          />
        ))}
      </section>
      <Species
        granted={grants.species}
        onToggle={(species) => save({ ...grants, species: toggled(grants.species, species) })}
      />
      <p role="status">
        <strong>{isTesting ? text.nextIsTest : text.nextCounts}</strong>
      </p>
      <div class="button-row">
        <button
          type="button"
          class="button"
          disabled={!isTesting}
          onClick={() =>
            save({ species: [], gimmicks: [] }, is_on_test_channel ? "live" : undefined)
          }
        >
          {text.undo}
        </button>
        <Link to={addresses.creation} class="button primary">
          {startText.newJourney}
        </Link>
      </div>
    </fieldset>
  );
}

function Check({ label, isOn, onChange }: { label: string; isOn: boolean; onChange: () => void }) {
  return (
    <label class="account-check">
      <input type="checkbox" checked={isOn} onChange={onChange} />
      {label}
    </label>
  );
}

function Species({ granted, onToggle }: { granted: string[]; onToggle: (id: string) => void }) {
  const { data: all = [], failure } = useFetched(fetchIcons);
  const [search, setSearch] = useState("");
  const found = search.trim() ? iconsMatching(all, search).slice(0, MOST_FOUND) : [];
  const isGranted = (one: { species: string }) => granted.includes(one.species);
  return (
    <section class="card">
      <h2>{text.species}</h2>
      <label>
        {text.search}
        <input
          class="field"
          type="search"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </label>
      {failure && <p class="refusal">{failure}</p>}
      {search.trim() && found.length === 0 && <p class="soft">{text.noSpecies}</p>}
      <div class="icon-grid">
        {all
          .filter((one) => isGranted(one) || found.includes(one))
          .map(({ species, name }) => (
            <button
              key={species}
              type="button"
              class="button"
              aria-pressed={isGranted({ species })}
              onClick={() => onToggle(species)}
            >
              <img class="player-icon" src={iconUrl({ species, is_shiny: false })} alt="" />
              {name}
            </button>
          ))}
      </div>
    </section>
  );
}
