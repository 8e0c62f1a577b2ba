import { formatTime } from '../game/clock';
import { LensError } from '../game/errors';
import { areOfOneEvening } from '../game/game';
import { isSameRecording, type RecordingNote, type RecordingOrigin } from '../game/recording';
import type { VideoInfo } from '../media/frame-source';
import type { OpenedRecording } from '../media/opened-recording';
import type { Job } from './jobs/job.svelte';
import type { Library } from './library.svelte';
import type { Notices } from './notices.svelte';
import type { OpenGame, Playable, Recording } from './open-game.svelte';

/** The code that reads recordings is fetched only once there is one. */
export async function openMedia(
  file: File,
  signal: AbortSignal,
  needs?: 'sound' | 'either',
): Promise<OpenedRecording> {
  const media = await import('../media/opened-recording').catch((cause: unknown) => {
    const message = 'The video code could not be downloaded. Check the connection and reload the page.';
    throw new LensError(message, { cause });
  });
  return media.OpenedRecording.open(file, signal, needs);
}

async function inspectFile(file: File, signal: AbortSignal): Promise<{ id: string; info: VideoInfo }> {
  const opened = await openMedia(file, signal, 'either');
  opened.close();
  return { id: await (await import('../media/fingerprint')).fingerprintOf(file), info: opened.info };
}

/** The one writer of games' recordings. */
export class Recordings {
  /** One that came before its transcript. */
  waiting = $state.raw<Playable | null>(null);

  constructor(
    private readonly library: Library,
    private readonly notices: Notices,
    private readonly inspect = inspectFile,
  ) {}

  readonly shown = $derived.by(() => (this.library.current ? this.library.current.recording : this.waiting));

  readonly shownVideo = $derived(this.shown?.info.soundOnly ? null : this.shown);

  /** The only way to a `Recording`, so no game can get a file that does not open. A refusal names the cause. */
  async open(
    file: File,
    signal: AbortSignal,
    origin: RecordingOrigin = { kind: 'file' },
  ): Promise<Recording> {
    const { id, info } = await this.inspect(file, signal);
    signal.throwIfAborted();
    if (info.truncated) {
      const text = `${file.name} is cut short. Only its first ${formatTime(info.duration)} can be used; later utterances have no video.`;
      this.notices.show('recording-truncated', 'warning', text);
    }
    return { name: file.name, id, origin, file, info };
  }

  /** The recording with its file. A stream is downloaded, and all that had it then have the file. */
  async whole(given: Playable, job: Job): Promise<Recording> {
    if (given.file) return given;
    job.report(`Downloading ${given.name}`);
    const file = await given.download(job);
    const recording = await this.open(new File([file], given.name, file), job.signal, given.origin);
    if (this.waiting === given) this.waiting = recording;
    for (const open of this.library.games) if (open.attached === given) this.give(open, recording);
    return recording;
  }

  /** The open games that lack this very recording. Older work knows only a name, which must then be unambiguous. */
  awaiting({ id, name }: Playable, games = this.library.games): OpenGame[] {
    const sure = games.filter(({ awaited }) => id !== null && awaited?.id === id);
    if (sure.length > 0) return sure;
    const named = games.filter(({ awaited }) => awaited?.id === null && awaited.name === name);
    return named.length > 1 ? named.filter((open) => open === this.library.current) : named;
  }

  /** Gives a game a recording, a note of one, or none. Where that displaces another, the user is told and can undo it. */
  give(open: OpenGame, given: Playable | RecordingNote | null, { announce = false } = {}): void {
    const before = open.attached;
    this.#write(open, given);
    if (isSameRecording(before, given) || !(before || announce)) return;
    const key = `recording of ${open.key}`;
    const isSound = given && 'info' in given && given.info.soundOnly;
    const has = given ? `now has the ${isSound ? 'sound' : 'video'} ${given.name}` : 'has no video again';
    const text = `“${open.game.title}” ${has}${before ? `, in place of ${before.name}` : ''}.`;
    this.notices.show(key, 'info', text, { action: { label: 'Undo', run: () => this.#write(open, before) } });
  }

  /** For a game that takes another's place. A recording that it brought displaces the other's, with a word. */
  handOver(old: OpenGame, heir: OpenGame): void {
    const [had, brought] = [old.attached, heir.attached];
    this.notices.dismiss(`recording of ${old.key}`);
    if (!had || (heir.recording && isSameRecording(had, brought))) return;
    // A link's video was not the user's choice, so it displaces only another link's.
    const displaces = brought?.origin.kind === 'address' ? had.origin.kind === 'address' : heir.recording;
    this.#write(heir, had);
    if (displaces && !isSameRecording(had, brought)) this.give(heir, brought);
  }

  #write(open: OpenGame, given: Playable | RecordingNote | null): void {
    this.notices.dismiss(`recording of ${open.key}`);
    // The games of one evening are stretches of one recording.
    const before = open.attached;
    const sharers = open.game.evening && this.library.games.includes(open) ? this.library.games : [];
    for (const other of sharers)
      if (areOfOneEvening(other.game, open.game) && isSameRecording(other.attached, before))
        other.attached = given;
    open.attached = given;
    if (given === this.waiting) this.waiting = null;
    if (!given || !('info' in given) || !given.file) return;
    if (given.id === this.waiting?.id) this.waiting = null;
    for (const other of this.library.games) if (other.awaited?.id === given.id) other.attached = given;
  }
}
