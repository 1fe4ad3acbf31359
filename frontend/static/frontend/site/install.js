/** Starts the service worker. A browser without one loses only the offline page and reminders. */

navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
