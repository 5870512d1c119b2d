// A meter that slides to each new value.
import type { Meter } from "../views";

interface BarProps {
  kind: "hp" | "xp" | "stat" | "friendship";
  label: string;
  meter: Meter;
}

export function Bar({ kind, label, meter }: BarProps) {
  const share = meter.full > 0 ? Math.min(1, meter.value / meter.full) : 1;
  const band = share > 0.5 ? "high" : share > 0.2 ? "middle" : "low";
  return (
    // biome-ignore lint/a11y/useSemanticElements: a native meter's fill cannot be animated.
    <span
      class={`bar bar-${kind}`}
      data-band={band}
      style={{ "--share": share }}
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={meter.full}
      aria-valuenow={meter.value}
    />
  );
}
