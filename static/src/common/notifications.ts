// What a notification holds, whether the server pushed it or a hidden tab raised it.

export interface Note {
  title: string;
  body: string;
  /** The path that a click opens. */
  url: string;
  /** A note replaces any other with its tag. */
  tag: string;
}

export function showNote(registration: ServiceWorkerRegistration, note: Note): Promise<void> {
  const { title, body, url, tag } = note;
  const icon = "/static/site/icon-192.png";
  return registration.showNotification(title, { body, tag, icon, lang: "pt-BR", data: { url } });
}
