// On every page: installs the service worker, once the page itself has all that it needs.

function install(): void {
  // Private windows and plain HTTP have none, and the site works without it.
  navigator.serviceWorker?.register("/sw.js").catch((error) => console.warn(error));
}

addEventListener("load", install);
addEventListener("online", install);
