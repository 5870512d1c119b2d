// Choosing this turn's action for each of one's Pokémon, with a journey's own buttons.
import { useState } from "preact/hooks";
import { TargetChoice } from "../../battle/BattleControls";
import { BattleDetails } from "../../battle/BattleDetails";
import { GimmickRow } from "../../battle/GimmickRow";
import { MoveKeys, moveShortcuts } from "../../battle/MoveKey";
import { type Taker, TakerContext, useTaker } from "../../journey/context";
import { OfferButton } from "../../journey/OfferButton";
import { Dialog } from "../../parts/Dialog";
import { Icon } from "../../parts/Icon";
import { dismissNotice, notify } from "../../parts/notices";
import { ItemPicture, iconUrl } from "../../parts/Sprite";
import { useKeys } from "../../parts/useKeys";
import { friendsText } from "../../text/friends";
import { battleText, itemsText, journeyText } from "../../text/journey";
import { fightText as text } from "../../text/rooms";
import type { Command, MoveButton } from "../../views";
import { RoomButton, useRoom } from "../context";
import type { Hand, RoomCommand, TurnView } from "../views";
import { Supplies } from "./Supplies";

type Order = Extract<RoomCommand, { kind: "choose_action" }>["order"];

const isOrder = (command: Command): command is Order =>
  ["fight", "use_gimmick", "use_item", "retreat"].includes(command.kind);

export function Hands({ turn }: { turn: TurnView }) {
  const { session } = useRoom();
  const { player } = session;
  const { hands, step } = player.view.value.ring;
  const [picked, setPicked] = useState<{ step: number; uid: number } | null>(null);
  const orderOf = (hand: Hand) => turn.orders.find(({ uid }) => uid === hand.uid)?.label;
  const hand =
    hands.find(({ uid }) => picked?.step === step && picked.uid === uid) ??
    hands.find((each) => !orderOf(each)) ??
    hands.at(-1);

  if (!hand) {
    return (
      <section class="controls" aria-label={journeyText.actions}>
        <p class="soft">{turn.forfeit ? text.down : text.watching}</p>
        <Supplies isUrgent />
        {turn.forfeit && <RoomButton offer={turn.forfeit} />}
      </section>
    );
  }
  const taker: Taker = {
    player,
    take: async ({ command, refusal }) => {
      if (player.isPlaying.value) player.skip();
      else if (refusal) notify(refusal);
      else if (command.kind === "swap_moves")
        session.send({ kind: "reorder_moves", swap: command });
      else if (isOrder(command)) {
        dismissNotice();
        const { uid } = hand;
        if (await session.send({ kind: "choose_action", step, uid, order: command }))
          setPicked(null);
      }
    },
  };
  const order = orderOf(hand);

  return (
    <section class="controls" aria-label={journeyText.actions}>
      {hands.length > 1 && (
        <fieldset class="hands" aria-label={text.hands}>
          {hands.map((each) => (
            <button
              key={each.uid}
              type="button"
              class="button"
              aria-pressed={each === hand}
              onClick={() => setPicked({ step, uid: each.uid })}
            >
              <img src={iconUrl(each.look)} alt="" width={32} height={32} />
              <span>
                <bdi>{each.name}</bdi>
                <small>{orderOf(each) ? `✓ ${orderOf(each)}` : text.undecided}</small>
              </span>
            </button>
          ))}
        </fieldset>
      )}
      <p class="own-order" data-chosen={Boolean(order)} role="status">
        {order ? text.chosen(order) : text.prompt(hand.name)}
      </p>
      <TakerContext.Provider value={taker}>
        <Actions key={`${step}:${hand.uid}`} hand={hand} turn={turn} />
      </TakerContext.Provider>
      <Supplies />
    </section>
  );
}

function Actions({ hand, turn }: { hand: Hand; turn: TurnView }) {
  const { title, scene } = useRoom().session.player.view.value.ring;
  const { take, player } = useTaker();
  const [open, setOpen] = useState<MoveButton | "bag" | "details" | null>(null);
  const close = () => setOpen(null);
  const show = (dialog: "bag" | "details") => () =>
    player.isPlaying.value ? player.skip() : setOpen(dialog);
  const choose = (button: MoveButton) => {
    const [first, second] = button.aims;
    if (second && !first?.offer.refusal && !player.isPlaying.value) setOpen(button);
    else if (first) take(first.offer);
  };
  useKeys({
    ...moveShortcuts(hand.moves, choose),
    m: show("bag"),
    d: show("details"),
  });

  return (
    <>
      <GimmickRow buttons={hand.gimmicks} />
      <MoveKeys moves={hand.moves} onChoose={choose} />
      <div class="button-row battle-options">
        <button type="button" class="button" aria-keyshortcuts="M" onClick={show("bag")}>
          <Icon name="bag" />
          {itemsText.bag}
        </button>
        <button type="button" class="button" aria-keyshortcuts="D" onClick={show("details")}>
          <Icon name="info" />
          {battleText.details}
        </button>
        {hand.retreat && (
          <OfferButton offer={hand.retreat}>
            <Icon name="back" />
            {friendsText.retreat}
          </OfferButton>
        )}
        {turn.forfeit && (
          <RoomButton offer={turn.forfeit}>
            <Icon name="flag" />
            {turn.forfeit.label}
          </RoomButton>
        )}
      </div>
      {open === "bag" && <Satchel hand={hand} onClose={close} />}
      {open === "details" && scene && (
        <BattleDetails
          battle={{ title, scene, moves: hand.moves, swaps: hand.swaps }}
          onClose={close}
        />
      )}
      {open && typeof open === "object" && <TargetChoice button={open} onClose={close} />}
    </>
  );
}

function Satchel({ hand, onClose }: { hand: Hand; onClose: () => void }) {
  return (
    <Dialog title={itemsText.bag} onClose={onClose}>
      <p class="soft">{hand.items.length > 0 ? text.itemNote : text.noItems}</p>
      <div class="belongings">
        {hand.items.map(({ item, count, offer }) => (
          <OfferButton key={item.id} offer={offer} onTaken={onClose}>
            <ItemPicture id={item.id} />
            <span>
              {item.label} ×{count}
              <small>{offer.refusal ?? item.description}</small>
            </span>
          </OfferButton>
        ))}
      </div>
    </Dialog>
  );
}
