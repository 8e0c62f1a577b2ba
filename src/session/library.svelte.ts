import type { OpenGame } from './open-game.svelte';

/** The games that are open, and which of them is shown. */
export class Library {
  games = $state.raw<OpenGame[]>([]);
  current = $state.raw<OpenGame | null>(null);
  /** For a game that goes on with another's work, and so takes over its record in storage. */
  readonly predecessors = new WeakMap<OpenGame, OpenGame>();

  /** Each game's title and, where another has the same, what tells it apart. */
  readonly labels = $derived.by(() => {
    const labels = new Map<OpenGame, string>();
    const [titles, marked] = [new Map<string, number>(), new Map<string, number>()];
    for (const { game } of this.games) titles.set(game.title, (titles.get(game.title) ?? 0) + 1);
    for (const open of this.games) {
      const { title } = open.game;
      const mark = open.corrected ? 'corrected' : open.received ? 'received' : 'uncorrected';
      const count = (marked.get(title + mark) ?? 0) + 1;
      marked.set(title + mark, count);
      labels.set(open, titles.get(title) === 1 ? title : `${title} (${mark}${count > 1 ? ` ${count}` : ''})`);
    }
    return labels;
  });

  /** Adds games beside those already open, and shows the first unless told not to. */
  add(games: OpenGame[], { show = true } = {}): void {
    this.games = [...this.games, ...games];
    if (games[0] && show) this.current = games[0];
  }

  close(closed: OpenGame): void {
    this.games = this.games.filter((open) => open !== closed);
    if (this.current === closed) this.current = this.games.at(-1) ?? null;
  }
}
