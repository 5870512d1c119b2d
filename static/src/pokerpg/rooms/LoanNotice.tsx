// What stands in for a journey's controls while a room has it.
import { attempt } from "../account/account";
import { addresses } from "../addresses";
import { Link } from "../parts/Link";
import { loanText as text } from "../text/invitations";
import { leaveRoom } from "./requests";

export function LoanNotice({ code }: { code: string }) {
  // The journey's own socket brings it back.
  const leave = () => attempt(leaveRoom(code), () => {});
  return (
    <div class="question card">
      <h2>{text.title(code)}</h2>
      <p>{text.text}</p>
      <Link to={addresses.room(code)} class="button primary large">
        {text.back}
      </Link>
      <button type="button" class="button" onClick={leave}>
        {text.leave}
      </button>
    </div>
  );
}
