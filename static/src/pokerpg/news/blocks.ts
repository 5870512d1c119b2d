// Cuts a note's plain text into paragraphs and lists.

export type Block = string | string[];

export function blocksOf(body: string): Block[] {
  const blocks: Block[] = [];
  for (const line of body.split("\n").map((each) => each.trim())) {
    const item = line.match(/^[-•*]\s+(.+)/)?.[1];
    const last = blocks.at(-1);
    if (item && Array.isArray(last)) last.push(item);
    else if (line) blocks.push(item ? [item] : line);
  }
  return blocks;
}
