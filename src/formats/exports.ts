import type { AnalysedGame, Analysis } from '../game/analysis';
import { withUniqueIds } from './draft';

export type ExportFormat = 'analysis' | 'csv' | 'dataset' | 'webvtt' | 'elan';

export interface ExportedFile {
  extension: string;
  type: string;
  content: string | Uint8Array<ArrayBuffer>;
}

/** WebVTT and ELAN hold one game a file, so several games come as a zip archive. */
async function fileForEach(
  games: readonly AnalysedGame[],
  extension: string,
  type: string,
  write: (game: AnalysedGame, index: number) => string,
): Promise<ExportedFile> {
  if (games.length === 1 && games[0]) return { extension, type, content: write(games[0], 0) };
  const { strToU8, zipSync } = await import('fflate');
  const stemOf = ({ title }: AnalysedGame): string =>
    title
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()
      .slice(0, 100)
      .toLowerCase() || 'game';
  const files: Record<string, Uint8Array> = {};
  for (const [index, { id, game }] of withUniqueIds(
    games.map((one) => ({ game: one, id: stemOf(one) })),
  ).entries()) {
    files[`${id}.${extension}`] = strToU8(write(game, index));
  }
  return { extension: `${extension}.zip`, type: 'application/zip', content: zipSync(files) };
}

/** `videoNames` has one name for each game that has a video. ELAN looks for it beside the file. */
export async function exportAs(
  format: ExportFormat,
  analysis: Analysis,
  videoNames: readonly (string | undefined)[] = [],
): Promise<ExportedFile> {
  const { games } = analysis;
  switch (format) {
    case 'analysis':
      return {
        extension: 'lens.json',
        type: 'application/json',
        content: (await import('./analysis-file')).writeAnalysis(analysis),
      };
    case 'csv':
      return {
        extension: 'csv',
        type: 'text/csv',
        content: (await import('./tables/delimited')).writeCsv(games),
      };
    case 'dataset':
      return {
        extension: 'json',
        type: 'application/json',
        content: (await import('./dataset-json')).writeDatasetJson(games),
      };
    case 'webvtt':
      return fileForEach(games, 'vtt', 'text/vtt', (await import('./captions/webvtt')).writeWebVtt);
    case 'elan': {
      const { writeElan } = await import('./elan');
      return fileForEach(games, 'eaf', 'application/xml', (game, index) =>
        writeElan(game, { videoName: videoNames[index] }),
      );
    }
  }
}
