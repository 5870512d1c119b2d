// A question that the journey waits on: a move to learn, an evolution, whether to go on.
import { MoveFacts, MoveHeading } from "../parts/MoveFacts";
import { Sprite } from "../parts/Sprite";
import type { MoveView, QuestionView } from "../views";
import { OfferButton } from "./OfferButton";

export function Question({ question }: { question: QuestionView }) {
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
      <div class="choices">
        {question.choices.map(({ label, detail, move, look, offer }) => (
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
