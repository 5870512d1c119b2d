// From a journey's end screen to its battles and to the boards.
import { addresses } from "../addresses";
import { useJourney } from "../journey/context";
import { Link } from "../parts/Link";
import { historyText } from "../text/history";
import { hubText } from "../text/hub";

export function Afterwards() {
  const { session } = useJourney();
  return (
    <div class="hub-links">
      <Link to={addresses.hub("historico", session.id)} class="button">
        {historyText.review}
      </Link>
      <Link to={addresses.hub("ranking")} class="button">
        {hubText.ranking}
      </Link>
      <Link to={addresses.hub("desafio")} class="button">
        {hubText.daily}
      </Link>
    </div>
  );
}
