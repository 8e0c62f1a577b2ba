import { SvelteSet } from 'svelte/reactivity';
import { isRecording, SIGNATURE_BYTES } from '../../formats/file-kind';
import { readerBridge } from '../../formats/reader-client';
import type { Outcome } from '../../formats/reader.worker';
import type { ReadOptions } from '../../formats/transcripts/read-transcript';
import type { TableChoice, TablePreview } from '../../formats/transcripts/tables/table';
import { LensError, messageOf } from '../../game/errors';
import { SAMPLE_ADDRESS, SAMPLE_RECORDING, type RecordingNote } from '../../game/recording';
import { counted } from '../../game/wording';
import {
  OpenGame,
  receivedGame,
  type Cure,
  type Job,
  type Lane,
  type Needs,
  type Recording,
} from '../../session';
import { isFolderNote } from './dropped-files';
import { firstFew, hasRemarks, remarksOn, type FileReport } from './file-report';
import { fetchHosted } from './hosted-file';
import { replaceReading } from './replace-reading';
import { VideoDesk } from './video-desk.svelte';

export type IntakeNeeds = Needs<
  'library' | 'navigation' | 'notices' | 'recordings' | 'registry' | 'scheduler'
>;

/** A table whose columns the user is asked about. */
export interface Question {
  file: File;
  /** Why we ask; null when the user asked to change the columns. */
  doubt: string | null;
  preview: TablePreview;
  /** The games that the answer replaces. */
  replaces: OpenGame[];
  /** That of the link which named the table. */
  recording?: RecordingNote | null;
}

/** Where a link's file is, and the recording that the link names with it. */
export interface Hosting {
  address: string;
  recording: RecordingNote | null;
}

/** What a game remembers of its file. */
interface Provenance {
  fileName?: string;
  address?: string;
}

/** What came of one drop. */
class Found {
  readonly reports: FileReport[] = [];
  readonly refusals: string[] = [];
  readonly videos: Recording[] = [];
  readonly questions: Question[] = [];
  /** Mends the last video that was refused. */
  command: string | undefined;
}

/** Takes in whatever the user drops, chooses or pastes. */
export class Intake {
  /** The text in the paste dialog; null while it is closed. */
  pasting = $state<string | null>(null);
  questions = $state.raw<Question[]>([]);
  /** Shown in the dialog of warnings and left-out lines. */
  reviewing = $state.raw<Pick<Found, 'reports' | 'refusals'> | null>(null);
  /** For all that opens a game, so that they come in order and a new one clears the last one's refusal. */
  readonly lane: Lane;
  /** How a game's file was read, if that was in this visit. */
  readonly reports = new WeakMap<OpenGame, FileReport>();
  /** Those that looked wrong, and that the user has said are right. */
  readonly believed = new SvelteSet<FileReport>();
  readonly #desk: VideoDesk;
  readonly #reader = readerBridge();

  constructor(private readonly needs: IntakeNeeds) {
    this.lane = needs.scheduler.lane({ status: () => (this.questions[0]?.doubt ? 'error' : null) });
    this.#desk = new VideoDesk(needs);
  }

  /** Opens the dialog for pasted text. */
  askForText = (text = ''): void => void (this.pasting = text);

  openFiles(files: File[] | Promise<File[]>): Promise<void> {
    return this.lane.run({ label: 'Opening', work: async (job) => this.#open(await files, job) });
  }

  /** For one game, whatever the file is called; without a game, it waits for its transcript. */
  openVideo(file: File, open: OpenGame | null): Promise<void> {
    const { recordings } = this.needs;
    const work = async ({ signal }: Job): Promise<void> => {
      const video = await recordings.open(file, signal);
      if (open) recordings.give(open, video);
      else recordings.waiting = video;
    };
    return this.lane.run({ label: `Reading ${file.name}`, work });
  }

  /** On a computer, its video is analysed meanwhile. */
  openSample(): Promise<void> {
    const work = async (job: Job): Promise<void> => void ((await this.addSample(job)).eager = true);
    return this.lane.run({ label: 'Downloading the sample game', work, resumable: true });
  }

  /** It comes with the results that the build computed, and needs no model. */
  async addSample(job: Job): Promise<OpenGame> {
    const file = new File([await fetchHosted(SAMPLE_ADDRESS, job)], 'sample.json');
    const found = await this.#readAlone(file, { fileName: file.name, address: SAMPLE_ADDRESS }, job);
    const [sample] = found.reports[0]?.games ?? [];
    if (!sample) throw new LensError('The site’s sample game is damaged.');
    // It has no sender whose mode and thresholds should stay with it.
    sample.choices = null;
    this.needs.recordings.give(sample, SAMPLE_RECORDING);
    this.needs.library.add([sample]);
    this.questions = [];
    this.#turnToGame();
    return sample;
  }

  /** The games of a link's file, for the caller to show. A table that raises a question gives none until it is answered. */
  async readHosted(file: File, hosting: Hosting, job: Job): Promise<OpenGame[]> {
    const found = await this.#readAlone(file, { address: hosting.address }, job);
    const games = found.reports[0]?.games ?? [];
    if (games[0]) this.needs.recordings.give(games[0], hosting.recording);
    this.questions = found.questions.map((question) => ({ ...question, recording: hosting.recording }));
    this.#tellOfRemarks(found);
    return games;
  }

  /** Returns a refusal for the dialog to show, so that the text is not lost. */
  async openText(title: string, text: string): Promise<string | null> {
    const file = new File([text], `${title.replace(/[\\/]/g, '-')}.txt`);
    return (await this.#openFromDialog(file, { pasted: true })).refusals[0] ?? null;
  }

  /** Returns a refusal for the dialog to show, so that the user can choose again. */
  async answer(question: Question, columns: TableChoice): Promise<string | null> {
    const { reports, refusals } = await this.#openFromDialog(question.file, { columns }, question.replaces);
    if (!reports[0]?.games[0]) return refusals[0] ?? null;
    if (question.recording) this.needs.recordings.give(reports[0].games[0], question.recording);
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

  async #openFromDialog(file: File, options: ReadOptions, replaced: OpenGame[] = []): Promise<Found> {
    const found = new Found();
    const show = (): void => {
      const games = found.reports[0]?.games ?? [];
      if (games.length > 0) replaceReading(this.needs, replaced, games);
      this.#show(found);
    };
    const work = ({ signal }: Job): Promise<void> =>
      this.#readTranscript(file, options, found, signal).then(
        show,
        (error: unknown) => void found.refusals.push(messageOf(error)),
      );
    await this.lane.run({ label: 'Reading', work });
    return found;
  }

  async #open(dropped: File[], job: Job): Promise<void> {
    if (dropped.length === 0) throw new LensError('There are no files in what was dropped.');
    const [files, found] = [dropped.filter((file) => !isFolderNote(file)), new Found()];
    for (const [index, file] of files.entries()) {
      job.report(`Reading ${file.name}`, files.length > 1 ? index / files.length : null);
      await this.#read(file, found, job).catch((error: unknown) => {
        if (job.signal.aborted) return;
        found.refusals.push(
          error instanceof LensError ? error.message : `${file.name} could not be read: ${messageOf(error)}`,
        );
        found.command = (error as Cure).command ?? found.command;
      });
      if (!job.signal.aborted) continue;
      const text = `Stopped after ${index} of ${counted(files.length, 'file')}. What was read is open.`;
      if (index > 0) this.needs.notices.show('intake-stopped', 'info', text);
      break;
    }
    // Other transcripts take the place of a table that the user has not answered for.
    if (found.reports.length + found.questions.length > 0) this.questions = [];
    this.#show(found);
    const { refusals, command } = found;
    const showAll = { label: 'Show all', run: () => (this.reviewing = { reports: [], refusals }) };
    const cure: Cure = { command, action: refusals.length > 1 ? showAll : undefined };
    if (refusals.length > 0) throw Object.assign(new LensError(firstFew(refusals)), cure);
  }

  async #read(file: File, found: Found, job: Job): Promise<unknown> {
    const { recordings, registry } = this.needs;
    for (const kind of registry.all('accepts')) if (await kind.recognises(file)) return kind.open(file, job);
    const firstBytes = new Uint8Array(await file.slice(0, SIGNATURE_BYTES).arrayBuffer());
    if (isRecording(firstBytes)) return found.videos.push(await recordings.open(file, job.signal));
    return this.#readTranscript(file, {}, found, job.signal);
  }

  async #readAlone(file: File, provenance: Provenance, job: Job): Promise<Found> {
    const found = new Found();
    await this.#readTranscript(file, {}, found, job.signal, provenance);
    if (found.refusals[0]) throw new LensError(found.refusals[0]);
    return found;
  }

  async #readTranscript(
    file: File,
    options: ReadOptions,
    found: Found,
    signal: AbortSignal,
    { fileName, address }: Provenance = { fileName: file.name },
  ): Promise<void> {
    const outcome = await this.#reader.call<Outcome>((reader) => reader.read(file, options), signal);
    if ('reading' in outcome) {
      const games = outcome.reading.games.map((game, place) => {
        const from = { fileName, address: place === 0 ? address : undefined };
        return outcome.reading.format === 'Analysis file'
          ? receivedGame(game, { ...from, model: outcome.model, results: outcome.results[place] })
          : new OpenGame(game, from);
      });
      const report = { ...outcome.reading, file, games };
      for (const open of games) this.reports.set(open, report);
      found.reports.push(report);
    } else if (outcome.preview) {
      found.questions.push({ file, doubt: outcome.refusal, preview: outcome.preview, replaces: [] });
    } else {
      found.refusals.push(outcome.refusal);
    }
  }

  #show({ reports, refusals, videos, questions }: Found): void {
    const { library, recordings } = this.needs;
    const games = reports.flatMap((report) => report.games);
    const unpaired = this.#desk.equip(games, videos);
    library.add(games, { show: false });
    library.current = games.find(({ recording }) => recording) ?? games[0] ?? library.current;
    this.questions = [...this.questions, ...questions];
    const hold = this.questions.length > 0 || (refusals.length > 0 && recordings.shown !== null);
    this.#desk.place(unpaired, { alone: games.length === 0, hold });
    if (games.length + videos.length > 0) this.#turnToGame(games.length > 1);
    this.#tellOfRemarks({ reports, refusals });
  }

  #turnToGame(ofMany = false): void {
    const { navigation } = this.needs;
    const staying = ['present', 'how', ...(ofMany ? ['games', 'compare'] : [])];
    if (!staying.includes(navigation.view)) navigation.view = 'game';
  }

  #tellOfRemarks({ reports, refusals }: Pick<Found, 'reports' | 'refusals'>): void {
    const { notices } = this.needs;
    const remarked = reports.filter(hasRemarks);
    if (remarked.length === 0) return notices.dismiss('intake-remarks');
    notices.show(
      'intake-remarks',
      remarked.some(({ doubts, warnings }) => doubts.length + warnings.length > 0) ? 'warning' : 'info',
      firstFew(remarked.map(remarksOn)),
      { action: { label: 'Show details', run: () => (this.reviewing = { reports: remarked, refusals }) } },
    );
  }
}
