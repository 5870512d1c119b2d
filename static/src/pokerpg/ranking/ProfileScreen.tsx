// The profile of the friend whose code the address holds.
import { useCallback } from "preact/hooks";
import { api } from "../../common/api/client";
import { InsigniaMark, PlayerName } from "../account/PlayerName";
import { answered } from "../connection/failures";
import { Loaded } from "../hub/Hub";
import type { HubProps } from "../hub/screens";
import { figure } from "../text/common";
import { rankingText, profileText as text } from "../text/ranking";
import { startText } from "../text/start";
import type { Profile } from "../views";
import { RunLine } from "./Board";

export function ProfileScreen({ parts: [code = "-"] }: HubProps) {
  const fetchProfile = useCallback(
    () => answered(api.GET("/api/pokerpg/profiles/{code}", { params: { path: { code } } })),
    [code],
  );
  return <Loaded fetch={fetchProfile}>{(profile) => <ProfileView profile={profile} />}</Loaded>;
}

function ProfileView({ profile }: { profile: Profile }) {
  const { card, figures, favourite, insignia, missing_insignia, latest } = profile;
  const names = Object.keys(text.figures) as (keyof typeof figures)[];
  return (
    <>
      <section class="account-card card account-identity">
        <PlayerName card={card} />
        <p class="soft">{text.since(profile.playing_since)}</p>
      </section>
      <section class="account-card card">
        <h2>{text.numbers}</h2>
        <dl class="profile-figures">
          {names.map((name) => (
            <div key={name}>
              <dt>{text.figures[name]}</dt>
              <dd>{figure(figures[name])}</dd>
            </div>
          ))}
          <div>
            <dt>{text.favourite}</dt>
            <dd>{favourite?.name ?? "—"}</dd>
          </div>
        </dl>
      </section>
      <section class="account-card card">
        <h2>{text.insignia}</h2>
        {insignia.map((one) => (
          <p key={one.id} class="account-check">
            <InsigniaMark icon={one.icon} name="" />
            <span>
              {one.name} <small class="soft">{one.description}</small>
            </span>
          </p>
        ))}
        {missing_insignia.length > 0 && <h3>{text.missing}</h3>}
        <ul class="missing-insignia">
          {missing_insignia.map((one) => (
            <li key={one.id} class="soft">
              <InsigniaMark icon={one.icon} name="" />
              {one.name}
            </li>
          ))}
        </ul>
      </section>
      <section class="account-card card">
        <h2>{text.latest}</h2>
        {latest.length === 0 && <p class="soft">{text.none}</p>}
        {latest.map((run) => (
          <div key={run.finished_at}>
            <p class="account-row">
              <span>
                {startText.results[run.result]} · {rankingText.when(run.finished_at)}
              </span>
              <strong>{startText.points(run.score)}</strong>
            </p>
            <RunLine run={run} />
          </div>
        ))}
      </section>
    </>
  );
}
