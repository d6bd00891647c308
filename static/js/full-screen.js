export function offerFullScreen() {
  document.querySelector("[data-fill-screen]")?.addEventListener("click", () => {
    document.documentElement.requestFullscreen?.();
    // Only a secure origin may keep the screen awake.
    navigator.wakeLock?.request().catch(() => {});
  });
}
