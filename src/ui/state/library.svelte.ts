import type { OpenGame } from './open-game.svelte';

/** The games that are open, and which of them is shown. */
export class Library {
  games = $state.raw<OpenGame[]>([]);
  current = $state.raw<OpenGame | null>(null);
  /** A video that came before any transcript; the next game to open takes it. */
  waitingVideo = $state.raw<File | null>(null);
  readonly video = $derived(this.current ? this.current.video : this.waitingVideo);

  /** Adds games beside those already open, and shows the first unless told not to. */
  add(games: OpenGame[], { show = true } = {}): void {
    this.games = [...this.games, ...games];
    const [first] = games;
    if (!first || !show) return;
    first.video ??= this.waitingVideo;
    this.waitingVideo = null;
    this.current = first;
  }

  close(closed: OpenGame): void {
    this.games = this.games.filter((open) => open !== closed);
    if (this.current === closed) this.current = this.games.at(-1) ?? null;
  }
}
