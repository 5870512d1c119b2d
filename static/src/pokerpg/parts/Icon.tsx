// The game's line icons. They decorate a label, and never stand in for one.

const PATHS = {
  back: "M15 5l-7 7 7 7",
  bag: "M6 10a6 6 0 0112 0v9a2 2 0 01-2 2H8a2 2 0 01-2-2zM9.5 4.5V3h5v1.5M9 14h6v3H9z",
  book: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5v14",
  bug: "M8 9h8v7a4 4 0 01-8 0zM9 9V7a3 3 0 016 0v2M4 13.5h4M16 13.5h4M5 7l3 3M19 7l-3 3M5 20l3-3M19 20l-3-3",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  compass: "M12 3a9 9 0 100 18 9 9 0 000-18zM15.5 8.5l-2 5-5 2 2-5z",
  crown: "M4 8l4 4 4-7 4 7 4-4-1.5 11h-13z",
  dice: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  flee: "M13 6l6 6-6 6M9 12h10M3 8h5M4 16h4",
  heal: "M12 20s-8-4.7-8-10.5A4.5 4.5 0 0112 7a4.5 4.5 0 018 2.5C20 15.3 12 20 12 20z",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.3 9.5a2.8 2.8 0 114.2 2.4c-1 .6-1.5 1-1.5 2M12 17v.1",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5.5M12 7.5v.1",
  lines: "M5 6h14M5 10h10M5 14h14M5 18h8",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  menu: "M4 7h16M4 12h16M4 17h16",
  play: "M8 5l11 7-11 7z",
  shop: "M4 10l1.5-6h13L20 10zM5.5 10v10h13V10M10 20v-5h4v5",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
