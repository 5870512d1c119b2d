// The allies with their orders, and the friends who wait in the hideout.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useJourney } from "../journey/context";
import { OfferButton } from "../journey/OfferButton";
import { Panel } from "../panels/Panel";
import { Member } from "../panels/SheetPanel";
import { Bar } from "../parts/Bar";
import { Marks, StatusChip, TypeChips } from "../parts/Chips";
import { Confirmation } from "../parts/Dialog";
import { Sprite } from "../parts/Sprite";
import { friendsText } from "../text/friends";
import { pokemonText } from "../text/pokemon";
import type { FriendView, JourneyView, Sheet } from "../views";
import "./friends.css";

export function AlliesPanel({
  view,
  children,
}: {
  view: JourneyView;
  children?: ComponentChildren;
}) {
  const { party_room, hideout_room, friends } = view.friends;
  const cards = (sheets: Sheet[]) =>
    sheets.flatMap((sheet) =>
      friends
        .filter(({ uid }) => uid === sheet.uid)
        .map((friend) => <Friend key={sheet.uid} sheet={sheet} friend={friend} />),
    );

  return (
    <Panel id="allies" title={friendsText.allies} aside={friendsText.room(party_room)}>
      {party_room.value === 0 && <p class="soft">{friendsText.noAllies}</p>}
      {cards(view.party)}
      <details class="fold hideout">
        <summary>
          <strong>{friendsText.hideout}</strong>
          <span class="chip">{friendsText.room(hideout_room)}</span>
        </summary>
        {view.hideout.length === 0 && (
          <p class="soft">
            {hideout_room.value ? friendsText.hideoutClosed : friendsText.emptyHideout}
          </p>
        )}
        {cards(view.hideout)}
      </details>
      {children}
    </Panel>
  );
}

function Friend({ sheet, friend }: { sheet: Sheet; friend: FriendView }) {
  const { take } = useJourney();
  const [isOpen, setOpen] = useState(false);
  const [isReleasing, setReleasing] = useState(false);
  const { name } = sheet;
  const isAlly = friend.orders.length > 0;
  const moves = friend.moves.map(({ label, offer }) => (
    <OfferButton key={label} offer={offer} class="secondary">
      {label}
    </OfferButton>
  ));

  return (
    <article class="friend" aria-label={name} data-type={sheet.types[0]?.id}>
      <header>
        <Sprite look={sheet.look} />
        <div>
          <h3>
            {name} <Marks gender={sheet.gender} look={sheet.look} />
            <small>{pokemonText.level(sheet.level)}</small>
          </h3>
          <Bar kind="hp" label={pokemonText.hpOf(name)} meter={sheet.hp} />
          <div class="chips">
            <TypeChips types={sheet.types} />
            <StatusChip status={sheet.status} />
            {sheet.item && <span class="chip">🎁 {sheet.item.label}</span>}
            {sheet.hp.value === 0 && <span class="chip chip-down">{friendsText.fainted}</span>}
          </div>
        </div>
      </header>
      {isAlly ? (
        <Orders name={name} orders={friend.orders} />
      ) : (
        <div class="button-row">{moves}</div>
      )}
      <details class="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{friendsText.fullSheet}</summary>
        {isOpen && <Member sheet={sheet} />}
        <div class="button-row">
          {isAlly && moves}
          <button
            type="button"
            class="button"
            aria-disabled={friend.release.refusal !== null}
            onClick={() => (friend.release.refusal ? take(friend.release) : setReleasing(true))}
          >
            {friendsText.release}
          </button>
        </div>
      </details>
      {isReleasing && (
        <Confirmation
          title={friendsText.releaseTitle(name)}
          text={friendsText.releaseText}
          action={friendsText.release}
          onConfirm={() => take(friend.release)}
          onClose={() => setReleasing(false)}
        />
      )}
    </article>
  );
}

function Orders({ name, orders }: { name: string; orders: FriendView["orders"] }) {
  const { player, take } = useJourney();
  const standing = orders.find(({ is_standing }) => is_standing)?.order;
  const give = (select: HTMLSelectElement) => {
    const chosen = orders[select.selectedIndex];
    // The list shows the order that stands, which changes only when the engine agrees.
    select.value = standing?.id ?? "";
    player.skip();
    if (chosen) take(chosen.offer);
  };
  return (
    <div class="orders">
      <select
        class="field"
        aria-label={friendsText.orderFor(name)}
        value={standing?.id}
        onChange={({ currentTarget }) => give(currentTarget)}
      >
        {orders.map(({ order }) => (
          <option key={order.id} value={order.id}>
            {order.label}
          </option>
        ))}
      </select>
      <p class="soft">{standing?.description}</p>
    </div>
  );
}
