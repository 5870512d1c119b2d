// The switches of notifications, whole in one component.
import { useState } from "preact/hooks";
import { attempt } from "../account/account";
import { explain, Failure } from "../connection/failures";
import { useOptional } from "../connection/useFetched";
import { SettingsCard, Switch } from "../settings/parts";
import { prefer, preferences } from "../settings/preferences";
import { notificationText as text } from "../text/notifications";
import { canNotify, isAllowed } from "./alerts";
import {
  canPush,
  chooseQuietHours,
  currentSubscription,
  fetchSettings,
  type Hours,
  type ReminderSettings,
  subscribe,
  unsubscribe,
} from "./reminders";

const NIGHT: Hours = { start: 22, end: 8 };
const HOURS = Array.from({ length: 24 }, (_, hour) => hour);

/** Safari has `standalone` on iPhones and iPads only, and it is true in an installed site. */
const needsInstalling = () => "standalone" in navigator && !navigator.standalone && !canPush();

export function NotificationSettings() {
  const [permission, setPermission] = useState(canNotify() ? Notification.permission : null);

  /** Call it before anything is awaited: browsers only ask during a click. */
  const ask = async () => {
    const answer = await Notification.requestPermission();
    setPermission(answer);
    return answer === "granted";
  };
  const switchAlerts = async (isOn: boolean) => {
    if (isOn && !(await ask())) return;
    if (!prefer("wantsAlerts", isOn)) throw new Failure(text.noStorage);
  };

  if (permission === null) {
    return (
      <SettingsCard title={text.title}>
        <p>{needsInstalling() ? text.install : text.unsupported}</p>
      </SettingsCard>
    );
  }
  const isBlocked = permission === "denied";
  return (
    <SettingsCard title={text.title}>
      {isBlocked && (
        <p class="settings-warning" role="status">
          {text.blocked}
        </p>
      )}
      <Switch
        label={text.alerts}
        about={text.alertsAbout}
        isOn={preferences.wantsAlerts.value && isAllowed()}
        isDisabled={isBlocked}
        onSwitch={switchAlerts}
      />
      {canPush() ? <Reminders ask={ask} isBlocked={isBlocked} /> : <p>{text.noPush}</p>}
      <p class="soft">{text.iphone}</p>
    </SettingsCard>
  );
}

/** With no network, the browser's own subscription still shows, and can still be ended. */
async function readState() {
  const subscription = await currentSubscription();
  try {
    const settings = await fetchSettings();
    return { settings, isOn: settings.endpoints.includes(subscription?.endpoint ?? "") };
  } catch (error) {
    return { failure: explain(error), isOn: subscription !== null };
  }
}

function Reminders({ ask, isBlocked }: { ask: () => Promise<boolean>; isBlocked: boolean }) {
  const { data, reload } = useOptional(readState);
  const { settings, isOn = false, failure } = data ?? {};
  const switchReminders = async (wanted: boolean) => {
    if (!wanted) await unsubscribe();
    else if (settings && (await ask())) await subscribe(settings);
    reload();
  };
  return (
    <>
      <Switch
        label={text.reminders}
        about={text.remindersAbout}
        isOn={isOn}
        isDisabled={!isOn && (isBlocked || !settings)}
        onSwitch={switchReminders}
      />
      {failure && <p role="status">{failure}</p>}
      {isOn && settings && <QuietHours settings={settings} onChange={reload} />}
    </>
  );
}

function QuietHours({ settings, onChange }: { settings: ReminderSettings; onChange: () => void }) {
  const quiet = settings.quiet_hours;
  const choose = (hours: Hours | null) => attempt(chooseQuietHours(hours), onChange);
  const picker = (hours: Hours, edge: keyof Hours, other: keyof Hours) => (
    <label class="hub-choice">
      {text.edges[edge]}
      <select
        class="field"
        value={hours[edge]}
        onChange={({ currentTarget }) => choose({ ...hours, [edge]: Number(currentTarget.value) })}
      >
        {HOURS.map((hour) => (
          <option key={hour} value={hour} disabled={hour === hours[other]}>
            {text.hour(hour)}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <>
      <Switch
        label={text.quiet}
        about={text.quietAbout}
        isOn={quiet !== null}
        onSwitch={(isOn) => choose(isOn ? NIGHT : null)}
      />
      {quiet && (
        <div class="settings-row">
          {picker(quiet, "start", "end")}
          {picker(quiet, "end", "start")}
        </div>
      )}
    </>
  );
}
