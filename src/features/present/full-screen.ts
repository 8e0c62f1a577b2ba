/** Chromium alone can hand Escape to a full-screen page, so that it closes a dialog and not the talk. */
const { keyboard } = navigator as { keyboard?: { lock(keys: string[]): Promise<void>; unlock(): void } };

/** Browsers refuse without a recent click or key press, as after a link. The view then fills its window. */
export function enterFullScreen(): void {
  if (!document.fullscreenEnabled) return;
  document.documentElement
    .requestFullscreen()
    .then(() => keyboard?.lock(['Escape']))
    .catch(() => undefined);
}

export function leaveFullScreen(): void {
  keyboard?.unlock();
  if (document.fullscreenElement) document.exitFullscreen().catch(() => undefined);
}

/** Keeps the projector from going dark during a long answer. Returns the way to stop. */
export function keepScreenAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser lets go of the lock whenever the tab is hidden.
  const request = (): void => {
    if ('wakeLock' in navigator && !document.hidden)
      lock = navigator.wakeLock.request().catch(() => undefined);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}
