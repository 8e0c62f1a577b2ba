import { openSheet } from '../../analysis/edits/sheet';
import { LensError } from '../../game/errors';
import type { Game } from '../../game/game';
import { counted } from '../../game/wording';
import { nextTurn, startSlice, type Needs, type OpenGame } from '../../session';

/** Changes every game or, if one is refused, none. Returns those that changed. */
async function editAll(
  games: readonly OpenGame[],
  edit: (game: Game, index: number) => Game,
): Promise<OpenGame[]> {
  const edited = games.map((open, index) => ({ open, game: edit(open.game, index) }));
  const changed = edited.filter(({ open, game }) => game !== open.game);
  // The first slice is at once, so that what is typed enters its game before the page closes.
  let hasTime = startSlice();
  for (const { open, game } of changed) {
    if (!hasTime()) hasTime = await nextTurn().then(startSlice);
    open.edit(() => game);
  }
  return changed.map(({ open }) => open);
}

async function fillFromSheet(
  games: readonly OpenGame[],
  file: File,
): Promise<{ changed: OpenGame[]; told: string }> {
  const fill = await openSheet(file.name, new Uint8Array(await file.arrayBuffer()));
  const filled = fill(games.map(({ game }) => game));
  const changed = await editAll(games, (game, index) => filled.games[index] ?? game);
  return {
    changed,
    told: [`${file.name} changed ${counted(changed.length, 'game')}.`, ...filled.warnings].join(' '),
  };
}

export async function takeDroppedSheet(
  { library, notices }: Needs<'library' | 'notices'>,
  file: File,
): Promise<void> {
  if (library.games.length === 0)
    throw new LensError(
      `${file.name} is a sheet of roles and tags. Open its games first, and then the sheet.`,
    );
  const { changed, told } = await fillFromSheet(library.games, file);
  const filled = changed.map(({ game }) => game);
  const undo = (): void => {
    // A later correction is not the sheet's to take back.
    for (const open of changed) if (filled.includes(open.game)) open.undo();
    notices.dismiss('sheet');
  };
  notices.show(
    'sheet',
    'info',
    told,
    changed.length > 0 ? { action: { label: 'Undo', run: undo } } : undefined,
  );
}

/** The changes of one dialog. Each is a step in every game that it changed, and is undone in all of them at once. */
export class Tagging {
  steps = $state.raw<Record<'undo' | 'redo', OpenGame[][]>>({ undo: [], redo: [] });
  outcome = $state.raw<{ text: string; refused: boolean } | null>(null);

  async change(games: readonly OpenGame[], edit: (game: Game) => Game): Promise<void> {
    try {
      const changed = await editAll(games, edit);
      this.#record(changed, games.length > 1 ? `Changed ${counted(changed.length, 'game')}.` : '');
    } catch (error) {
      this.refuse(error);
    }
  }

  async fill(games: readonly OpenGame[], file: File): Promise<void> {
    await fillFromSheet(games, file).then(
      ({ changed, told }) => this.#record(changed, told),
      (error: unknown) => this.refuse(error),
    );
  }

  travel(direction: 'undo' | 'redo'): void {
    const [step, back] = [this.steps[direction].at(-1), direction === 'undo' ? 'redo' : 'undo'] as const;
    if (!step) return;
    for (const open of step) open[direction]();
    this.steps = {
      ...this.steps,
      [direction]: this.steps[direction].slice(0, -1),
      [back]: [...this.steps[back], step],
    };
    this.outcome = null;
  }

  refuse(error: unknown): void {
    if (!(error instanceof LensError)) throw error;
    this.outcome = { text: error.message, refused: true };
  }

  #record(changed: OpenGame[], text: string): void {
    if (changed.length > 0) this.steps = { undo: [...this.steps.undo, changed], redo: [] };
    this.outcome = { text, refused: false };
  }
}
