// A line as it is read, which is also the way to its form.
import { linkTo } from "../story/address";
import { linePhrase } from "../story/phrases";
import { useStory } from "../story/Story";
import type { Line, Path } from "../story/sheets";
import { lineText } from "../text";

export function LineWords({ talk, path, line }: { talk: string; path: Path; line: Line }) {
  const [lead, rest] = linePhrase(useStory(), line);
  const isWordy = line.kind === "say" || line.kind === "answer";
  return (
    <a
      class="line-words"
      data-kind={line.kind === "say" && !line.speaker ? "narration" : line.kind}
      href={linkTo("conversations", talk, path.join("."))}
    >
      {lead && <b>{lead}</b>} {rest || (isWordy && lineText.empty)}
    </a>
  );
}
