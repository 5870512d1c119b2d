// The service worker's wiring. Each topic has a module, and its listeners here.
import { followClick, showReminder } from "./notifications";
import { answerPage } from "./pages";
import { answerPicture, isPicture } from "./pictures";
import { answerFile, forgetOldReleases, installRelease, isVersioned } from "./release";

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("install", (event) => {
  event.waitUntil(installRelease().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(forgetOldReleases().then(() => self.clients.claim()));
});

// A page that was loading as this worker took over, or that was reloaded by force, has none.
self.addEventListener("message", (event) => {
  if (event.data === "claim") event.waitUntil(self.clients.claim());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || url.origin !== self.location.origin) return;
  if (request.mode === "navigate") answerPage(event, url);
  else if (isPicture(request, url)) event.respondWith(answerPicture(event, url));
  else if (isVersioned(url)) event.respondWith(answerFile(request));
});

self.addEventListener("push", (event) => event.waitUntil(showReminder(event)));
self.addEventListener("notificationclick", (event) => event.waitUntil(followClick(event)));
