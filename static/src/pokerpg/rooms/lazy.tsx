// The parts of rooms that other screens show, each fetched only when it is needed.
import { account } from "../account/account";
import { useFetched, useOptional } from "../connection/useFetched";
import { Loading, Trouble } from "../parts/Waiting";

const loadRoom = async () => (await import("./RoomScreen")).RoomScreen;
const loadInvitations = async () => (await import("./Invitations")).Invitations;
const loadLoanNotice = async () => (await import("./LoanNotice")).LoanNotice;

export function LazyRoom({ code }: { code: string }) {
  const { data: Room, failure, reload } = useFetched(loadRoom);
  if (failure) return <Trouble text={failure} onRetry={reload} />;
  return Room ? <Room code={code} /> : <Loading />;
}

/** Only an account has friends. */
export function InvitationsIfSignedIn() {
  return account.value?.friend_code ? <LazyInvitations /> : null;
}

function LazyInvitations() {
  const { data: Invitations } = useOptional(loadInvitations);
  return Invitations ? <Invitations /> : null;
}

export function LazyLoanNotice({ code }: { code: string }) {
  const { data: Notice, failure, reload } = useFetched(loadLoanNotice);
  if (failure) return <Trouble text={failure} onRetry={reload} />;
  return Notice ? <Notice code={code} /> : <Loading />;
}
