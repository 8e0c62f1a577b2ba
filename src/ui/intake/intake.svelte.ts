import { isVideo, SIGNATURE_BYTES } from '../../formats/file-kind';
import { isAbort, messageOf } from '../../game/errors';
import { WorkerBridge } from '../../workers/bridge';
import type { ReaderApi } from '../../workers/reader.worker';
import type { Lens } from '../state/lens.svelte';
import { OpenGame } from '../state/open-game.svelte';
import type { Stage } from '../state/stage';
import { droppedFiles } from './dropped-files';
import { pairVideos } from './pair-videos';

type Handler = (files: File[]) => Promise<File[]>;

/** Takes in whatever the user drops, chooses or pastes. */
export class Intake implements Stage {
  #running = $state(0);
  #refused = $state(false);
  readonly #handlers: Handler[] = [];
  readonly #lens: Lens;
  readonly #reader = new WorkerBridge<ReaderApi>({
    stage: 'reader',
    spawn: () => new Worker(new URL('../../workers/reader.worker.ts', import.meta.url), { type: 'module' }),
  });

  readonly status: Stage['status'] = $derived(this.#running > 0 ? 'working' : this.#refused ? 'error' : null);
  readonly progress = $derived(this.#running > 0 ? { label: 'Reading files', fraction: null } : null);

  constructor(lens: Lens) {
    this.#lens = lens;
  }

  cancel = (): void => this.#reader.stop();
  resume = (): void => void (this.#refused = false);
  askForText: (text?: string) => void = () => undefined;

  /** A handler sees dropped files first, and returns those that it does not take. */
  addHandler = (handler: Handler): void => void this.#handlers.push(handler);

  openDrop = async (transfer: DataTransfer): Promise<void> => this.openFiles(await droppedFiles(transfer));

  openFiles = async (files: File[]): Promise<void> => {
    const { library, notices, results } = this.#lens;
    const refuse = (text: string): void => {
      this.#refused = true;
      notices.show({ key: 'intake', level: 'error', text });
    };
    this.#running++;
    this.#refused = false;
    notices.dismiss('intake');
    try {
      for (const handler of this.#handlers) files = await handler(files);
      const [videos, games]: [File[], OpenGame[]] = [[], []];
      for (const file of files) {
        if (isVideo(new Uint8Array(await file.slice(0, SIGNATURE_BYTES).arrayBuffer()))) {
          videos.push(file);
          continue;
        }
        const outcome = await this.#reader.call((reader) => reader.read(file));
        if ('refusal' in outcome) {
          refuse(outcome.refusal);
          continue;
        }
        games.push(...outcome.reading.games.map((game) => new OpenGame(game, { fileName: file.name })));
        if (outcome.model) void results.adopt(outcome.model);
      }
      library.add(games);
      const pairs = pairVideos(library.games, videos);
      for (const [open, video] of pairs) open.video = video;
      if (pairs.size > 0 || !videos[0]) return;
      if (library.current) library.current.video = videos[0];
      else library.waitingVideo = videos[0];
    } catch (error) {
      if (!isAbort(error)) refuse(messageOf(error));
    } finally {
      this.#running--;
    }
  };
}
