// A question that the journey waits on: a move to learn, an evolution, whether to go on.
import { useState } from "preact/hooks";
import { useSpoken } from "../access/narration";
import { MoveFacts, MoveHeading } from "../parts/MoveFacts";
import { Sprite } from "../parts/Sprite";
import { searchText } from "../text/items";
import type { Choice, MoveView, QuestionView } from "../views";
import { OfferButton } from "./OfferButton";

const FEW_CHOICES = 9;

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** A move or a Pokémon, as against the way out of the question. */
const isListed = ({ move, look }: Choice) => Boolean(move ?? look);

function matches(choice: Choice, words: string): boolean {
  if (!isListed(choice)) return true;
  const { move, label } = choice;
  const text = plain(
    move ? `${move.name} ${move.type_label} ${move.category_label} ${move.description}` : label,
  );
  return plain(words)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

export function Question({ question }: { question: QuestionView }) {
  const [words, setWords] = useState("");
  useSpoken(`${question.title} ${question.text}`);
  const isLong = question.choices.filter(isListed).length >= FEW_CHOICES;
  const found = question.choices.filter((choice) => !isLong || matches(choice, words));
  // In a long list, the way out comes first, so that nobody scrolls to find it.
  const choices = isLong
    ? [...found.filter((choice) => !isListed(choice)), ...found.filter(isListed)]
    : found;
  const hint = question.choices.some(({ move }) => move) ? searchText.label : searchText.byName;
  const isGallery = question.choices.filter(({ look, detail }) => look && !detail).length > 3;
  return (
    <div class="question card">
      <header>
        {question.look && <Sprite look={question.look} />}
        <div>
          <h2>{question.title}</h2>
          <p>{question.text}</p>
        </div>
      </header>
      {question.move && <Move move={question.move} />}
      {isLong && (
        <input
          type="search"
          class="field"
          aria-label={hint}
          placeholder={hint}
          value={words}
          onInput={({ currentTarget }) => setWords(currentTarget.value)}
        />
      )}
      {isLong && !found.some(isListed) && <p class="soft">{searchText.nothing}</p>}
      <div class="choices" data-gallery={isGallery || undefined}>
        {choices.map(({ label, detail, move, look, offer }) => (
          <OfferButton key={label} offer={offer} class="choice">
            {look && <Sprite look={look} />}
            <span class="choice-words">
              {label}
              {(offer.refusal || detail) && <small>{offer.refusal ?? detail}</small>}
              {move && <Move move={move} />}
            </span>
          </OfferButton>
        ))}
      </div>
    </div>
  );
}

function Move({ move }: { move: MoveView }) {
  return (
    <span class="move-note" data-type={move.type}>
      <MoveHeading move={move} />
      <MoveFacts move={move} />
    </span>
  );
}
