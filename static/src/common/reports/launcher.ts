// Opens the reports' form, whose code is fetched only then.
import { signal } from "@preact/signals";
import type { Scene } from "./scene";

export const launcherText = {
  title: "Bugs e sugestões",
  news: "Há novidades nos seus relatos",
};

export const hasNews = signal(false);

export async function openReports(scene: Scene): Promise<void> {
  (await import("./ReportDialog")).show(scene);
}
