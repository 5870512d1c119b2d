// A handful of small shapes. Their shape and colour come from what they are inside of.
import "./particles.css";

interface ParticlesProps {
  /** `typed` is whichever suits the move's type. */
  path: "burst" | "rise" | "fall" | "gather" | "volley" | "typed" | "twinkle" | "drift" | "orbit";
  count?: number;
}

export function Particles({ path, count = 8 }: ParticlesProps) {
  return (
    <span class="particles" data-path={path} style={{ "--all": count }}>
      {Array.from({ length: count }, (_, index) => (
        // The golden ratio scatters any number of them evenly.
        <i key={index} style={{ "--index": index, "--scatter": ((index * 0.618) % 1) - 0.5 }} />
      ))}
    </span>
  );
}
