import { groups } from 'd3';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readDatasetGames } from '../../../src/formats/transcripts/dataset-json';
import type { Reference } from './staged-rounds';

/** Seconds, half a second before the first line of the day. The references leave out the night's narrator. */
const DAY_BEGINS: Record<string, number> = { 'game-1': 72.5, 'game-2': 66 };

/** Each NAME.wav beside a NAME.json in the dataset's format, whose `dayBegins` may give the day's first second. */
export function realGames(folder: string): Reference[] {
  return readdirSync(folder).flatMap((file) => {
    const [name, path] = [file.replace(/\.json$/, ''), join(folder, file.replace(/\.json$/, '.wav'))];
    if (name === file || !existsSync(path)) return [];
    const json = JSON.parse(readFileSync(join(folder, file), 'utf8'));
    const dayBegins = [json].flat()[0].dayBegins ?? DAY_BEGINS[name] ?? 0;
    return [{ name, path, dayBegins, utterances: readDatasetGames(json)[0]!.utterances }];
  });
}

/** Turns without words, from meetings/speakers.rttm. */
export function meetings(folder: string): Reference[] {
  const rttm = join(folder, 'meetings/speakers.rttm');
  const rows = existsSync(rttm)
    ? readFileSync(rttm, 'utf8')
        .trim()
        .split('\n')
        .map((row) => row.split(' '))
    : [];
  return groups(rows, (row) => row[1]!).map(([name, turns]) => ({
    name,
    path: join(folder, `meetings/${name}.wav`),
    dayBegins: 0,
    utterances: turns.map(([, , , start, length, , , speaker], id) => {
      return {
        id: String(id),
        speaker: speaker!,
        start: Number(start),
        end: Number(start) + Number(length),
        text: '',
        labels: null,
      };
    }),
  }));
}
