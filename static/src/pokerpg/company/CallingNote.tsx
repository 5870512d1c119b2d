// A calling and its skills, for a sheet or the creation of a Saga.
import { Notes } from "../stage/Explain";
import { companyText } from "../text/company";
import type { CallingView } from "../views";
import "./calling.css";

export function CallingNote({ calling: { tag, skills } }: { calling: CallingView }) {
  const notes = skills.map((skill) => ({ tag: skill.tag, aside: companyText.skill }));
  return (
    <div class="calling-note">
      <Notes notes={[{ tag, aside: companyText.calling }, ...notes]} />
    </div>
  );
}
