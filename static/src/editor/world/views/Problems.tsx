// All that is wrong with the story on screen, each thing a link to its place.
import { linkToProblem } from "../story/address";
import { nameOf } from "../story/phrases";
import { useStory } from "../story/Story";
import { type Problem, TABLES } from "../story/sheets";
import { rowNames, worldText } from "../text";

/** A row that no form can hold is mended in the admin. */
export function ProblemLink({ problem }: { problem: Problem }) {
  const story = useStory();
  const { key, message, blocks_saving, admin_url } = problem;
  const table = TABLES.find((each) => each === problem.table);
  return (
    <a href={table && story.get(table, key) ? linkToProblem(problem) : admin_url}>
      <span>
        <b>
          {blocks_saving ? "✕" : "⚠\ufe0e"}{" "}
          {table ? `${rowNames[table]} ${nameOf(story, table, key)}` : key}
        </b>
        <small>{message}</small>
      </span>
    </a>
  );
}

export function Problems() {
  const story = useStory();
  const problems = story.problems.value;
  const verdict = problems.length ? worldText.problemsHelp : worldText.noProblems;
  return (
    <div class="stack reading">
      <p class="notice" role="status">
        {story.isChecked.value ? verdict : worldText.checking}
      </p>
      <ul class="rows" hidden={!problems.length}>
        {problems.map((problem, at) => (
          <li key={at} class="row-link">
            <ProblemLink problem={problem} />
          </li>
        ))}
      </ul>
    </div>
  );
}
