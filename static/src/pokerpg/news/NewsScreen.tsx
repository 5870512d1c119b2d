// What has changed in the game, newest first.
import { useLayoutEffect, useState } from "preact/hooks";
import { Loaded } from "../hub/Hub";
import { newsText } from "../text/news";
import { blocksOf } from "./blocks";
import { fetchNews, markNewsRead, readUpTo } from "./news";
import "./news.css";

export function NewsScreen() {
  return <Loaded fetch={fetchNews}>{(notes) => <Notes notes={notes} />}</Loaded>;
}

function Notes({ notes }: { notes: Awaited<ReturnType<typeof fetchNews>> }) {
  const [readBefore] = useState(readUpTo.peek());
  useLayoutEffect(markNewsRead, []);
  if (notes.length === 0) return <p class="soft">{newsText.none}</p>;
  return (
    <>
      {notes.map(({ id, title, body, published_at }) => (
        <article key={id} class="card news">
          <p class="soft">
            <time dateTime={published_at}>{newsText.day(published_at)}</time>{" "}
            {Date.parse(published_at) > readBefore && (
              <span class="chip chip-up">{newsText.fresh}</span>
            )}
          </p>
          <h2>{title}</h2>
          {blocksOf(body).map((block, place) =>
            typeof block === "string" ? (
              <p key={place}>{block}</p>
            ) : (
              <ul key={place}>
                {block.map((item, line) => (
                  <li key={line}>{item}</li>
                ))}
              </ul>
            ),
          )}
        </article>
      ))}
    </>
  );
}
