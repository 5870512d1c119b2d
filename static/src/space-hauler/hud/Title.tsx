// The first screen.

import { useState } from "preact/hooks";
import { DEFENCES } from "../rules/balance";
import { TEXTS } from "../texts";
import { Icon, Portrait } from "./Pictures";
import { type Props, SoundSwitch } from "./parts";
import { ReportButton } from "./reporting";

export interface StartProps extends Props {
  onStart(): Promise<void>;
}

/** It waits for the newest balance, and a second press meanwhile starts no second run. */
export function StartButton({ onStart, label }: Pick<StartProps, "onStart"> & { label: string }) {
  const [isStarting, setStarting] = useState(false);
  const start = () => {
    setStarting(true);
    void onStart();
  };
  return (
    <button type="button" class="button primary large" disabled={isStarting} onClick={start}>
      {label}
    </button>
  );
}

export function Title({ session, onStart }: StartProps) {
  const { profile, run } = session.saves;
  const [isAsking, setAsking] = useState(false);
  return (
    <div class="split title">
      <div class="clear" />
      <section class="panel">
        <h1>{TEXTS.title}</h1>
        <p class="pitch">{run && isAsking ? TEXTS.abandon : TEXTS.pitch}</p>
        {run && !isAsking ? (
          <button type="button" class="button primary large" onClick={() => session.resumeRun()}>
            {TEXTS.resume}
          </button>
        ) : (
          <StartButton onStart={onStart} label={run ? TEXTS.confirm : TEXTS.start} />
        )}
        {run && (
          <button type="button" class="button" onClick={() => setAsking(!isAsking)}>
            {isAsking ? TEXTS.cancel : TEXTS.start}
          </button>
        )}
        <ul class="arsenal" aria-label={TEXTS.arsenal}>
          {DEFENCES.map((id) => {
            const { name, unlock_after } = session.balance.defences[id];
            const isLocked = unlock_after > 0 && !profile.unlocked.includes(id);
            return (
              <li key={id} data-dim={isLocked ? "" : undefined}>
                <Portrait of={id} />
                <b>{name}</b>
                {isLocked && (
                  <small title={TEXTS.unlocksAfter(unlock_after)}>
                    <Icon of="lock" /> {TEXTS.stretches(unlock_after)}
                  </small>
                )}
              </li>
            );
          })}
        </ul>
        <p class="keys">{TEXTS.keys}</p>
        <ReportButton session={session} />
        <footer>
          <a href="/">{TEXTS.home}</a>
          {profile.runs > 0 && <span>{TEXTS.record(profile.runs, profile.wins)}</span>}
          <SoundSwitch session={session} />
        </footer>
      </section>
    </div>
  );
}
