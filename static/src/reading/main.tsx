// The script of the pages of text, which they load only on a site that has ads.
import { render } from "preact";
import { answer, giveAnswer } from "../common/ads/answer";
import { Placement } from "../common/ads/Placement";
import { adsText } from "../common/ads/texts";
import { pageUnit } from "../common/ads/units";

function ConsentBox() {
  return (
    <label>
      <input
        type="checkbox"
        checked={answer.value === "granted"}
        onChange={(event) => giveAnswer(event.currentTarget.checked ? "granted" : "denied")}
      />
      {adsText.personalised}
    </label>
  );
}

const unit = pageUnit();
const place = document.getElementById("placement");
if (unit && place) render(<Placement unit={unit} />, place);

const choice = document.getElementById("consent");
if (choice) render(<ConsentBox />, choice);
