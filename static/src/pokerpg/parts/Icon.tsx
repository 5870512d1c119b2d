// The game's line icons. They decorate a label, and never stand in for one.

const PATHS = {
  back: "M15 5l-7 7 7 7",
  bag: "M6 10a6 6 0 0112 0v9a2 2 0 01-2 2H8a2 2 0 01-2-2zM9.5 4.5V3h5v1.5M9 14h6v3H9z",
  bell: "M6 16v-5a6 6 0 0112 0v5l2 2H4zM10 21h4",
  bolt: "M13 3L5 14h6l-1 7 8-11h-6z",
  book: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5v14",
  bug: "M8 9h8v7a4 4 0 01-8 0zM9 9V7a3 3 0 016 0v2M4 13.5h4M16 13.5h4M5 7l3 3M19 7l-3 3M5 20l3-3M19 20l-3-3",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  check: "M5 12.5l4.5 4.5L19 7.5",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3.5 2",
  close: "M6 6l12 12M18 6L6 18",
  compass: "M12 3a9 9 0 100 18 9 9 0 000-18zM15.5 8.5l-2 5-5 2 2-5z",
  crown: "M4 8l4 4 4-7 4 7 4-4-1.5 11h-13z",
  dice: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  door: "M10 4H5v16h5M15 8l4 4-4 4M10 12h9",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  flask: "M9 3h6M10 3v6l-5 10a1.4 1.4 0 001 2h12a1.4 1.4 0 001-2L14 9V3M8 15h8",
  flee: "M13 6l6 6-6 6M9 12h10M3 8h5M4 16h4",
  fold: "M6 15l6-6 6 6",
  grip: "M9 6h.1M15 6h.1M9 12h.1M15 12h.1M9 18h.1M15 18h.1",
  heal: "M12 20s-8-4.7-8-10.5A4.5 4.5 0 0112 7a4.5 4.5 0 018 2.5C20 15.3 12 20 12 20z",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.3 9.5a2.8 2.8 0 114.2 2.4c-1 .6-1.5 1-1.5 2M12 17v.1",
  home: "M3 11l9-7 9 7M6 10v10h12V10M10 20v-5h4v5",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5.5M12 7.5v.1",
  lines: "M5 6h14M5 10h10M5 14h14M5 18h8",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  medal: "M12 3a6 6 0 100 12 6 6 0 000-12zM8.5 14L7 21l5-2.5 5 2.5-1.5-7",
  menu: "M4 7h16M4 12h16M4 17h16",
  people:
    "M9 5a3.2 3.2 0 100 6.4A3.2 3.2 0 009 5zM3 20a6 5 0 0112 0M16 5.2a3.2 3.2 0 010 6M18 15.5a5 5 0 013 4.5",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM5 21a7 5.5 0 0114 0",
  play: "M8 5l11 7-11 7z",
  plus: "M12 5v14M5 12h14",
  podium: "M9 20V5h6v15M9 10H3v10h18v-7h-6",
  reset: "M4.5 14a8 8 0 101.5-7.3L4 9M4 4v5h5",
  shop: "M4 10l1.5-6h13L20 10zM5.5 10v10h13V10M10 20v-5h4v5",
  sliders: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5v5M8 14.5v5",
  silence: "M3 9.5h3.5L11 5.5v13l-4.5-4H3zM15.5 9.5l5 5M20.5 9.5l-5 5",
  sound: "M3 9.5h3.5L11 5.5v13l-4.5-4H3zM15 9a4.2 4.2 0 010 6M18 6a8.5 8.5 0 010 12",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  trophy: "M7 4h10v6a5 5 0 01-10 0zM7 6H4v2a3 3 0 003 3M17 6h3v2a3 3 0 01-3 3M12 15v5M8 20h8",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
