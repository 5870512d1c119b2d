// The small pieces that every screen uses.

import type { ComponentChildren } from "preact";
import { type Order, quote } from "../rules/orders";
import type { Session } from "../session/session";
import { REFUSALS, TEXTS } from "../texts";
import type { Fact } from "./facts";
import { Icon } from "./Pictures";

export interface Props {
  session: Session;
}

export function Scrap({ amount, sign = "" }: { amount: number; sign?: string }) {
  return (
    <span class="scrap">
      <Icon of="scrap" />
      {sign}
      {amount}
      <span class="visually-hidden"> {TEXTS.scrap}</span>
    </span>
  );
}

interface GaugeProps {
  label: string;
  kind: string;
  value: number;
  max: number;
  note?: string;
  reading?: string;
}

export function Gauge({ label, kind, value, max, note, reading }: GaugeProps) {
  return (
    <div class={`gauge gauge-${kind}`} style={{ "--share": Math.min(1, value / max) }}>
      <span class="gauge-label">
        {label} {note && <small>{note}</small>}
      </span>
      <b>{reading ?? `${Math.ceil(value)}/${max}`}</b>
    </div>
  );
}

export function Facts({ facts }: { facts: Fact[] }) {
  return (
    <dl class="facts">
      {facts.map(({ label, now, next }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {now}
            {next && <em> → {next}</em>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface OrderProps extends Props {
  order: Order;
  tone?: string;
  children: ComponentChildren;
}

/** Shows the price, and when it is off still takes a press, to say why. */
export function OrderButton({ session, order, tone = "primary", children }: OrderProps) {
  const { price, refusal } = quote(session.run, order);
  return (
    <button
      type="button"
      class={`button ${tone}`}
      aria-disabled={refusal !== undefined}
      title={refusal && REFUSALS[refusal]}
      onClick={() => session.order(order)}
    >
      {refusal === "top_level" ? TEXTS.atTop : children}
      {price !== 0 && <Scrap amount={Math.abs(price)} sign={price < 0 ? "+" : ""} />}
    </button>
  );
}

interface ToolProps {
  icon: Parameters<typeof Icon>[0]["of"];
  label: string;
  isOn?: boolean;
  onClick(): void;
}

export function Tool({ icon, label, isOn, onClick }: ToolProps) {
  return (
    <button
      type="button"
      class="tile tool"
      aria-label={label}
      title={label}
      aria-pressed={isOn}
      onClick={onClick}
    >
      <Icon of={icon} />
    </button>
  );
}

export function SoundSwitch({ session }: Props) {
  const isOn = session.saves.profile.hasSound;
  const toggle = () => session.toggleSound();
  return <Tool icon={isOn ? "sound" : "muted"} label={TEXTS.sound} isOn={isOn} onClick={toggle} />;
}
