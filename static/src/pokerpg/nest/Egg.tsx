// An egg. All look alike, so the picture gives nothing away.
export function Egg({ isCracked = false }: { isCracked?: boolean }) {
  return (
    <svg class="egg" viewBox="0 0 40 50" aria-hidden="true">
      <path class="egg-shell" d="M20 2C29 2 38 18 38 31a18 17 0 0 1-36 0C2 18 11 2 20 2Z" />
      <g class="egg-spots">
        <ellipse cx="14" cy="17" rx="4" ry="5" />
        <ellipse cx="28" cy="28" rx="5" ry="6" />
        <ellipse cx="13" cy="37" rx="5" ry="4" />
      </g>
      {isCracked && <path class="egg-crack" d="m4 23 7 4 5-7 6 8 6-7 8 3" pathLength={1} />}
    </svg>
  );
}
