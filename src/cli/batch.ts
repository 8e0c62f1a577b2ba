// Reads the files of one command. A bad one is named and passed over.
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { openSheet } from '../analysis/edits/sheet';
import { endsWholeRun } from '../analysis/whole-run';
import { LensError, messageOf } from '../game/errors';
import type { Game } from '../game/game';
import { counted } from '../game/wording';
import { filesIn } from './folders';
import {
  listenToInputs,
  openInput,
  openInputs,
  SOUND_FLAGS,
  SPLIT_FLAGS,
  splitInput,
  type Input,
  type SplitFlags,
} from './inputs';
import { userPath } from './paths';
import { showProgress, warn } from './progress';

export const BATCH_FLAGS = { sheet: { type: 'string' }, ...SOUND_FLAGS, ...SPLIT_FLAGS } as const;
type BatchFlags = SplitFlags & Partial<Record<'sheet' | keyof typeof SOUND_FLAGS, string>>;

export interface FoundGame {
  path: string;
  game: Game;
}

export function requireLabels({ path, games }: Input): void {
  if (games.some(({ utterances }) => utterances.some(({ labels }) => labels))) return;
  throw new LensError(`${path}: --labels given needs labels, and this file has none.`);
}

/** A reader knows its file by name alone, and two folders can hold the same name. */
function naming(path: string, error: unknown): string {
  const [message, name] = [messageOf(error), basename(path)];
  if (message.startsWith(path)) return message;
  return message.startsWith(name) ? path + message.slice(name.length) : `${path}: ${message}`;
}

async function sheetAt(path: string): ReturnType<typeof openSheet> {
  const bytes = await readFile(userPath(path)).catch((cause: unknown) => {
    throw new LensError(`--sheet ${path} cannot be read: ${messageOf(cause)}`, { cause });
  });
  return openSheet(path, bytes);
}

export class Batch {
  files: string[] = [];
  /** They wait until nothing can be refused any more, so that a refusal is the only message. */
  readonly warnings: string[] = [];
  readonly #failed: string[] = [];
  #inputs: Input[] = [];
  #fill: Awaited<ReturnType<typeof openSheet>> | undefined;

  private constructor(private readonly flags: BatchFlags) {}

  /** The quick part. `skipped` has what a folder may hold that is no input, and `check` can refuse a file. */
  static async open(
    paths: readonly string[],
    flags: BatchFlags,
    { skipped = [], check }: { skipped?: string[]; check?: (input: Input) => void } = {},
  ): Promise<Batch> {
    const batch = new Batch(flags);
    const { sheet, recording, cuts } = flags;
    if (sheet !== undefined) batch.#fill = await sheetAt(sheet);
    const others = [sheet, recording].flatMap((path) => (path === undefined ? [] : userPath(path)));
    batch.files = await filesIn(paths, [...skipped, ...others], (path, error) => batch.#fail(path, error));
    if (batch.files.length === 0) throw new LensError(`${paths.join(', ')}: there is no file to read there.`);
    if (batch.files.length > 1 && recording !== undefined)
      throw new LensError('--recording goes with one transcript.');
    if (batch.files.length > 1 && cuts !== undefined) throw new LensError('--cuts goes with one file.');
    const files = batch.files.map((path) => ({ path }));
    await batch.#forEach(files, 'Reading', async ({ path }) => {
      const inputs = recording === undefined ? [await openInput(path)] : await openInputs([path], flags);
      if (check) inputs.forEach(check);
      return inputs;
    });
    return batch;
  }

  /** The slow part: recordings are listened to. Then evenings are cut, and the sheet is filled in. */
  async games(): Promise<FoundGame[]> {
    const { flags } = this;
    // With no recording, this only refuses the flags for one.
    if (!this.#inputs.some(({ sound }) => sound)) await listenToInputs([], flags);
    await this.#forEach(this.#inputs, 'Preparing', async (input) =>
      (input.sound ? await listenToInputs([input], flags) : [input]).map((heard) => splitInput(heard, flags)),
    );
    const found = this.#inputs.flatMap(({ path, games }) => games.map((game) => ({ path, game })));
    const filled = this.#fill?.(found.map(({ game }) => game));
    for (const { path, warnings } of this.#inputs)
      for (const text of warnings) this.warnings.push(`${path}: ${text}`);
    this.warnings.push(...(filled?.warnings ?? []));
    return found.map(({ path, game }, at) => ({ path, game: filled?.games[at] ?? game }));
  }

  /** After the output is written: a run that left a file out does not pass for a whole one. */
  finish(): void {
    if (this.#failed.length > 0)
      throw new LensError(`Left out ${counted(this.#failed.length, 'file')}: ${this.#failed.join(', ')}.`);
  }

  async #forEach<Item extends { path: string }>(
    items: readonly Item[],
    doing: string,
    work: (item: Item) => Promise<Input[]>,
  ): Promise<void> {
    const inputs: Input[] = [];
    for (const [done, item] of items.entries()) {
      showProgress(`${doing} file ${done + 1} of ${items.length}: ${item.path}`);
      try {
        inputs.push(...(await work(item)));
      } catch (error) {
        if (endsWholeRun(error)) throw error;
        if (this.files.length === 1) throw new LensError(naming(item.path, error), { cause: error });
        this.#fail(item.path, error);
      }
    }
    showProgress('');
    if (inputs.length === 0)
      throw new LensError(`None of the ${counted(this.files.length, 'file')} could be used.`);
    this.#inputs = inputs;
  }

  #fail(path: string, error: unknown): void {
    this.#failed.push(path);
    warn(naming(path, error));
  }
}
