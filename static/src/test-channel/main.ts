// The tab that tells a tester which channel a game is reading, and switches it.
import "./test-channel.css";
import { api } from "../common/api/client";

const tab = document.getElementById("test-channel");
const button = tab?.querySelector("button");

button?.addEventListener("click", async () => {
  const answer = await api
    .PUT("/api/channel", {
      body: { channel: tab?.dataset.channel === "test" ? "live" : "test" },
      headers: { "X-CSRFToken": button.dataset.csrf },
    })
    .catch(() => undefined);
  if (answer?.response.ok) location.reload();
  else tab?.querySelector("[role=alert]")?.removeAttribute("hidden");
});
