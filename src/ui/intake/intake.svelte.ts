import { untrack } from 'svelte';
import { isVideo, SIGNATURE_BYTES } from '../../formats/file-kind';
import type { ReadOptions } from '../../formats/read-transcript';
import type { TableChoice, TablePreview } from '../../formats/tables/table';
import type { ModelRecord } from '../../game/analysis';
import { isAbort, LensError, messageOf } from '../../game/errors';
import { readerBridge } from '../../workers/reader-client';
import type { Outcome } from '../../workers/reader.worker';
import type { Lens } from '../state/lens.svelte';
import { OpenGame } from '../state/open-game.svelte';
import type { Stage } from '../state/stage';
import { droppedFiles, isFolderNote } from './dropped-files';
import { firstFew, hasRemarks, remarksOn, type FileReport } from './file-report';
import { VideoDesk } from './video-desk';

type Handler = (files: File[]) => Promise<File[]>;

/** A table whose columns the user is asked about. */
export interface Question {
  file: File;
  /** Why we ask; null when the user asked to change the columns. */
  doubt: string | null;
  preview: TablePreview;
  /** The games that the answer replaces. */
  replaces: OpenGame[];
}

/** What came of one drop. */
export interface Batch {
  reports: FileReport[];
  refusals: string[];
}

interface Found extends Batch {
  videos: File[];
  questions: Question[];
  model: ModelRecord | null;
}

/** Takes in whatever the user drops, chooses or pastes. */
export class Intake implements Stage {
  /** The text in the paste dialog; null while it is closed. */
  pasting = $state<string | null>(null);
  questions = $state.raw<Question[]>([]);
  /** Shown in the dialog of warnings and left-out lines. */
  reviewing = $state.raw<Batch | null>(null);

  #running = $state(0);
  #halt = $state<'error' | 'idle' | null>(null);
  #step = $state.raw<Stage['progress']>(null);
  #abort = new AbortController();
  #drops = 0;
  #shownByDrop = 0;
  #shown: OpenGame | null = null;
  #earlierDrops: Promise<unknown> = Promise.resolve();
  readonly #reports = new WeakMap<OpenGame, FileReport>();
  readonly #handlers: Handler[] = [];
  readonly #lens: Lens;
  readonly #desk: VideoDesk;
  readonly #reader = readerBridge();

  readonly status: Stage['status'] = $derived(
    this.#running > 0 ? 'working' : (this.#halt ?? (this.questions[0]?.doubt ? 'error' : null)),
  );
  readonly progress = $derived(
    this.#running > 0 ? (this.#step ?? { label: 'Opening', fraction: null }) : null,
  );

  constructor(lens: Lens) {
    this.#lens = lens;
    this.#desk = new VideoDesk(lens);
    // A game opened in another way is new input too, and work that goes on again ends a cancel.
    $effect(() => {
      const { current } = lens.library;
      const resumed = lens.text.status === 'working' || lens.video.status === 'working';
      untrack(() => {
        if (current !== this.#shown || (resumed && this.#halt === 'idle')) this.#halt = null;
        this.#shown = current;
      });
    });
  }

  cancel = (): void => {
    this.#abort.abort();
    this.#abort = new AbortController();
    this.#halt = 'idle';
  };

  resume = (): void => void (this.#halt = null);

  /** A handler sees dropped files first, and returns those that it does not take. */
  addHandler = (handler: Handler): void => void this.#handlers.push(handler);

  /** Opens the dialog for pasted text. */
  askForText = (text = ''): void => void (this.pasting = text);

  openFiles = async (files: File[] | Promise<File[]>): Promise<void> => {
    await this.#open(files);
  };

  openDrop = (transfer: DataTransfer): Promise<void> => this.openFiles(droppedFiles(transfer));

  /** Returns a refusal for the dialog to show, so that the text is not lost. */
  async openText(title: string, text: string): Promise<string | null> {
    const file = new File([text], `${title.replace(/[\\/]/g, '-')}.txt`);
    return (await this.#open([file], { pasted: true })).refusals[0] ?? null;
  }

  /** Returns a refusal for the dialog to show, so that the user can choose again. */
  async answer(question: Question, columns: TableChoice): Promise<string | null> {
    const { reports, refusals } = await this.#open([question.file], { columns });
    const [first] = reports[0]?.games ?? [];
    if (!first) return refusals[0] ?? null;
    first.video ??= question.replaces[0]?.video ?? null;
    for (const open of question.replaces) this.#lens.library.close(open);
    this.skip(question);
    return null;
  }

  skip(question: Question): void {
    this.questions = this.questions.filter((other) => other !== question);
  }

  changeColumns({ file, table, games }: FileReport): void {
    this.reviewing = null;
    if (table) this.questions = [{ file, doubt: null, preview: table, replaces: games }, ...this.questions];
  }

  /** How the game's file was read, if that was in this visit. */
  reportOf(open: OpenGame): FileReport | undefined {
    return this.#reports.get(open);
  }

  async #open(files: File[] | Promise<File[]>, options?: ReadOptions): Promise<Batch> {
    const [drop, { signal }, earlier] = [++this.#drops, this.#abort, this.#earlierDrops];
    const found: Found = { reports: [], refusals: [], videos: [], questions: [], model: null };
    this.#running++;
    this.#halt = null;
    for (const key of ['intake', 'intake-remarks']) this.#lens.notices.dismiss(key);
    try {
      const unhandled = options ? await files : await this.#offerToHandlers(await files);
      const done = this.#readAll(unhandled, options ?? {}, found, signal).then(async () => {
        // A video dropped just after its transcript must find that game open.
        if (found.reports.length === 0 && found.videos.length > 0) await earlier;
        signal.throwIfAborted();
        // Other transcripts take the place of a table that the user has not answered for.
        if (!options && found.reports.length + found.questions.length > 0) this.questions = [];
        this.#show(found, drop);
      });
      this.#earlierDrops = Promise.allSettled([this.#earlierDrops, done]);
      await done;
    } catch (error) {
      if (isAbort(error)) return { reports: [], refusals: [] };
      found.refusals.push(messageOf(error));
    } finally {
      // Refusals of what came from a dialog are shown in that dialog.
      if (!options) this.#reportRefusals(found, drop);
      if (--this.#running === 0) this.#step = null;
    }
    return found;
  }

  async #offerToHandlers(files: File[]): Promise<File[]> {
    if (files.length === 0) throw new LensError('There are no files in what was dropped.');
    let left = files;
    for (const handler of this.#handlers) left = await handler(left);
    return left.filter((file) => !isFolderNote(file));
  }

  async #readAll(files: File[], options: ReadOptions, found: Found, signal: AbortSignal): Promise<void> {
    for (const [index, file] of files.entries()) {
      this.#step = {
        label: `Reading ${file.name}`,
        fraction: files.length > 1 ? index / files.length : null,
      };
      try {
        const firstBytes = new Uint8Array(await file.slice(0, SIGNATURE_BYTES).arrayBuffer());
        if (isVideo(firstBytes)) found.videos.push(file);
        else await this.#readTranscript(file, options, found, signal);
      } catch (error) {
        signal.throwIfAborted();
        found.refusals.push(`${file.name} could not be read: ${messageOf(error)}`);
      }
    }
  }

  async #readTranscript(file: File, options: ReadOptions, found: Found, signal: AbortSignal): Promise<void> {
    const outcome = await this.#reader.call<Outcome>((reader) => reader.read(file, options), signal);
    if ('reading' in outcome) {
      const games = outcome.reading.games.map((game) => new OpenGame(game, { fileName: file.name }));
      const report = { ...outcome.reading, file, games };
      for (const open of games) this.#reports.set(open, report);
      found.reports.push(report);
      found.model ??= outcome.model;
    } else if (outcome.preview) {
      found.questions.push({ file, doubt: outcome.refusal, preview: outcome.preview, replaces: [] });
    } else {
      found.refusals.push(outcome.refusal);
    }
  }

  #show({ reports, refusals, videos, questions, model }: Found, drop: number): void {
    const lens = this.#lens;
    const { library } = lens;
    const games = reports.flatMap((report) => report.games);
    const unpaired = this.#desk.equip(games, videos);
    // A drop that was slow to read does not push aside a later one.
    const shown = drop > this.#shownByDrop ? (games.find(({ video }) => video) ?? games[0]) : undefined;
    if (shown?.video) library.waitingVideo = null;
    library.add(games, { show: shown !== undefined });
    if (shown) {
      [library.current, this.#shownByDrop] = [shown, drop];
      if (model) void lens.results.adopt(model);
    }
    this.questions = [...this.questions, ...questions];
    const hold = this.questions.length > 0 || (refusals.length > 0 && library.video !== null);
    this.#desk.place(unpaired, { alone: games.length === 0, hold });
    if (
      (shown || videos.length > 0) &&
      lens.view !== 'present' &&
      !(games.length > 1 && lens.view === 'games')
    )
      lens.view = 'game';
    this.#shown = library.current;

    const remarked = reports.filter(hasRemarks);
    if (remarked.length === 0) return;
    lens.notices.show({
      key: 'intake-remarks',
      level: remarked.some(({ warnings }) => warnings.length > 0) ? 'warning' : 'info',
      text: firstFew(remarked.map(remarksOn)),
      action: { label: 'Show details', run: () => (this.reviewing = { reports: remarked, refusals }) },
    });
  }

  #reportRefusals({ refusals }: Batch, drop: number): void {
    if (refusals.length === 0) return;
    if (drop === this.#drops) this.#halt = 'error';
    const action = { label: 'Show all', run: () => (this.reviewing = { reports: [], refusals }) };
    this.#lens.notices.show({
      key: 'intake',
      level: 'error',
      text: firstFew(refusals),
      ...(refusals.length > 1 && { action }),
    });
  }
}
