import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { utteranceSchema } from '../../game/game-schema';
import { whyTimePastLimit } from '../../game/limits';
import { checkCount, LIMITS } from '../limits';
import { FormatError, quote } from '../reading';
import { parseOrRefuse } from '../schema';
import { parseClock } from '../time';
import { newerVersionError, readSharedGame, type Place, type SharedGame } from './shared-game';

const VERSION = 1;
/** Well inside what browsers take in an address. */
export const LONGEST_LINK = 64_000;
export const LARGEST_UNPACKED_BYTES = 4_000_000;

/** It carries a game, or names the sample or a hosted file of any kind. Addresses may be relative to the site. */
export type Link = Place & { video?: string } & (
    { shared: SharedGame } | { analysis: string } | { sample: true }
  );

// A column for each field puts like beside like, which compresses better than a list of utterances.
const COLUMNS = [...Object.keys(utteranceSchema.entries).filter((name) => name !== 'text'), 'text'];
const columnsSchema = v.record(v.picklist(COLUMNS), v.array(v.unknown()));
const packedSchema = v.looseObject({ game: v.looseObject({ utterances: columnsSchema }) });

const damaged = (): FormatError =>
  new FormatError('The link is damaged or cut short. Ask for it again, or for a bundle.');

async function pack({ game, ...rest }: SharedGame): Promise<string> {
  const rows: Record<string, unknown>[] = game.utterances;
  const columns = COLUMNS.map((column) => [column, rows.map((row) => row[column] ?? null)] as const);
  const isNumbered = game.utterances.every(({ id }, index) => id === String(index + 1));
  const needed = columns.filter(([column, values]) =>
    column === 'id' ? !isNumbered : column === 'text' || values.some((value) => value !== null),
  );
  const json = new Blob([
    JSON.stringify({ game: { ...game, utterances: Object.fromEntries(needed) }, ...rest }),
  ]);
  if (json.size > LARGEST_UNPACKED_BYTES) throw new FormatError('This game is too long for a link.');
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  return toBase64url(new Uint8Array(packed));
}

async function inflate(text: string): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((size += chunk.length) > LARGEST_UNPACKED_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  const stream = new Blob([fromBase64url(text, { padding: 'both' })])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(limit);
  return new Response(stream).text().catch(() => {
    if (size <= LARGEST_UNPACKED_BYTES) throw damaged();
    throw new FormatError(
      `The link unpacks to more than ${LARGEST_UNPACKED_BYTES / 1e6} MB, the limit for a link.`,
    );
  });
}

async function unpack(text: string): Promise<SharedGame> {
  let json: unknown;
  try {
    json = JSON.parse(await inflate(text));
  } catch (error) {
    throw error instanceof FormatError ? error : damaged();
  }
  const packed = parseOrRefuse(packedSchema, json);
  const columns = packed.game.utterances;
  if (!columns.text) throw damaged();
  checkCount(columns.text.length, LIMITS.utterancesInGame, 'utterance', 'The game');
  const utterances = columns.text.map((_, index) => {
    const cells = Object.entries(columns).map(([column, values]) => [column, values[index]]);
    // A column holds null where an utterance lacks an optional field.
    return { id: String(index + 1), ...Object.fromEntries(cells.filter(([, value]) => value !== null)) };
  });
  return readSharedGame({ ...packed, game: { ...packed.game, utterances } });
}

/** `site` is the page's own address. Refuses a game that is too long. */
export async function writeLink(site: string, link: Link): Promise<string> {
  const fields = {
    v: 'sample' in link ? undefined : VERSION,
    view: link.view,
    t: link.time === undefined ? undefined : Math.ceil(link.time * 100) / 100,
    u: link.utterance,
    video: link.video,
    // Last, so that a link cut anywhere fails the checksum.
    game: 'shared' in link ? await pack(link.shared) : undefined,
    analysis: 'analysis' in link ? link.analysis : undefined,
  };
  const given = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  const parts = ['sample' in link && 'sample', new URLSearchParams(given).toString()];
  const address = `${site}#${parts.filter(Boolean).join('&')}`;
  if (address.length <= LONGEST_LINK) return address;
  const [needs, limit] = [address.length, LONGEST_LINK].map((count) => count.toLocaleString('en'));
  throw new FormatError(
    `This game is too long for a link: it needs ${needs} characters, and the limit is ${limit}.`,
  );
}

function readTime(text: string): number {
  const time = /^\d+(\.\d+)?$/.test(text) ? Number(text) : parseClock(text);
  if (time === null || !Number.isFinite(time))
    throw new FormatError(`The link's time, ${quote(text)}, is not a time.`);
  const why = whyTimePastLimit("The link's time", time);
  if (why) throw new FormatError(`${why}.`);
  return time;
}

/** `fragment` is the part from `#` on. */
export async function readLink(fragment: string): Promise<Link> {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  const field = (name: string): string | undefined => fields.get(name) || undefined;
  const version = Number(field('v') ?? VERSION);
  if (version > VERSION) throw newerVersionError('link', version, VERSION);
  const [game, analysis, time] = [field('game'), field('analysis') ?? field('file'), field('t')];
  const rest = {
    view: field('view'),
    time: time === undefined ? undefined : readTime(time),
    utterance: field('u'),
    video: field('video'),
  };
  if (version === VERSION && game) return { ...rest, shared: await unpack(game) };
  if (version === VERSION && analysis) return { ...rest, analysis };
  if (version === VERSION && fields.has('sample')) return { ...rest, sample: true };
  throw damaged();
}
