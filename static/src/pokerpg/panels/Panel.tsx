// The frame of one of a journey's five panels. On a desktop, the dock supplies its own.
import { type ComponentChildren, type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import "./panels.css";

export type PanelId = "sheet" | "allies" | "log" | "missions" | "bag";

/** The panels that the journey has to show just now. */
export type Panels = Partial<Record<PanelId, ComponentChildren>>;

export interface PanelProps {
  id: PanelId;
  title: string;
  /** A count, after the title. */
  aside?: string;
  children: ComponentChildren;
}

export const PanelFrame = createContext<ComponentType<PanelProps>>(PlainPanel);

export function Panel(props: PanelProps) {
  const Frame = useContext(PanelFrame);
  return <Frame {...props} />;
}

function PlainPanel({ id, title, aside, children }: PanelProps) {
  return (
    <section class={`panel card ${id}-panel`} aria-label={title}>
      <h2>
        {title} {aside}
      </h2>
      {children}
    </section>
  );
}
