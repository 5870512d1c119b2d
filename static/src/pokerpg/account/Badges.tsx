// The small signs of an account that other screens show.
import { addresses } from "../addresses";
import { Link } from "../parts/Link";
import { accountText } from "../text/account";
import { account, playingNow } from "./account";
import { PlayerName } from "./PlayerName";

export function AccountLink({ class: extra = "" }: { class?: string }) {
  if (!account.value) return null;
  const { card } = account.value;
  return (
    <Link to={addresses.account} class={`button account-link ${extra}`}>
      <span class="visually-hidden">{accountText.title}: </span>
      <PlayerName card={card} />
      <RequestsDot />
    </Link>
  );
}

export function RequestsDot() {
  const requests = account.value?.friend_requests;
  if (!requests) return null;
  return (
    <span class="account-dot" role="img" aria-label={accountText.requests(requests)}>
      {requests}
    </span>
  );
}

export function PlayingNow() {
  if (playingNow.value === 0) return null;
  return <p class="playing-now soft">{accountText.playingNow(playingNow.value)}</p>;
}

export function GuestNote() {
  if (!account.value || account.value.email !== null) return null;
  return (
    <section class="account-card card">
      <h2>{accountText.guest}</h2>
      <p>{accountText.guestNote(account.value.guest_days)}</p>
      <a href={addresses.signInFor("conta")} class="button primary">
        {accountText.signIn}
      </a>
    </section>
  );
}
