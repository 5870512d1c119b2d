// The nest: whether the hideout holds a couple, and how far along each egg is.
import { Bar } from "../parts/Bar";
import { nestText } from "../text/nest";
import type { NestView } from "../views";
import { Egg } from "./Egg";
import "./nest.css";

export function Nest({ nest }: { nest: NestView }) {
  return (
    <section class="nest" aria-label={nestText.title}>
      <h3>
        {nestText.title} <span class="soft">{nestText.count(nest.eggs.length, nest.capacity)}</span>
      </h3>
      <p class="soft">{nest.status}</p>
      {nest.eggs.map(({ progress, text }, index) => (
        <div key={index} class="nest-egg">
          <Egg isCracked={progress.value === progress.full} />
          <Bar kind="xp" label={nestText.egg(index + 1)} meter={progress} />
          <small>{text}</small>
        </div>
      ))}
    </section>
  );
}
