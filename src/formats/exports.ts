import type { SavedGame, SavedGames } from '../game/analysis';
import { counted } from '../game/wording';
import type { TidyOptions } from './tidy/tidy-tables';
import { withUniqueIds } from './transcripts/draft';
import { spansOf } from './transcripts/spans';

export type ExportFormat = 'analysis' | 'csv' | 'dataset' | 'webvtt' | 'elan' | 'tidy' | 'workbook';

export interface ExportedFile {
  extension: string;
  type: string;
  content: string | Uint8Array<ArrayBuffer>;
  /** For the user, when the file will not show all that they expect. */
  warning?: string;
}

function warningOfAccepted(games: readonly SavedGame[]): string | undefined {
  const count = games.flatMap((game) => game.utterances.filter(({ accepted }) => accepted)).length;
  if (count === 0) return undefined;
  return `It shows ${counted(count, 'accepted prediction')} as a person’s labels; the analysis file and dataset JSON keep them apart.`;
}

function warningOfMoves(games: readonly SavedGame[]): string | undefined {
  const count = games.flatMap((game) => game.utterances.filter(({ givenMoves }) => givenMoves)).length;
  if (count === 0) return undefined;
  return `It leaves out the corrected moves of ${counted(count, 'utterance')}; the analysis file and CSV keep them.`;
}

function warningOfEarlyLines(games: readonly SavedGame[]): string | undefined {
  const count = games.flatMap((game) => spansOf(game).early).length;
  if (count === 0) return undefined;
  return `Other programs will not show ${counted(count, 'utterance')} from before the video’s start; Werewolf Lens reads the whole file.`;
}

async function zipped(files: Record<string, string>): Promise<Pick<ExportedFile, 'type' | 'content'>> {
  const { strToU8, zipSync } = await import('fflate');
  const encoded = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  return { type: 'application/zip', content: zipSync(Object.fromEntries(encoded)) };
}

/** WebVTT and ELAN hold one game a file, so several games come as a zip archive. */
async function fileForEach(
  games: readonly SavedGame[],
  extension: string,
  type: string,
  write: (game: SavedGame, index: number) => string,
): Promise<ExportedFile> {
  const warning =
    [warningOfEarlyLines(games), warningOfAccepted(games), warningOfMoves(games)].filter(Boolean).join(' ') ||
    undefined;
  if (games.length === 1 && games[0]) return { extension, type, content: write(games[0], 0), warning };
  const stemOf = ({ title }: SavedGame): string =>
    title
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()
      .slice(0, 100)
      .toLowerCase() || 'game';
  const files: Record<string, string> = {};
  for (const [index, { id, game }] of withUniqueIds(
    games.map((one) => ({ game: one, id: stemOf(one) })),
  ).entries()) {
    files[`${id}.${extension}`] = write(game, index);
  }
  return { extension: `${extension}.zip`, ...(await zipped(files)), warning };
}

/** `videoNames` has one name for each game that has a video. ELAN looks for it beside the file. */
export async function exportAs(
  format: ExportFormat,
  analysis: SavedGames,
  videoNames: readonly (string | undefined)[] = [],
  tidyOptions: TidyOptions = {},
): Promise<ExportedFile> {
  const { games } = analysis;
  switch (format) {
    case 'analysis': {
      const { writeAnalysis } = await import('./analysis-file');
      return { extension: 'lens.json', type: 'application/json', content: writeAnalysis(analysis) };
    }
    case 'csv': {
      const { writeCsv } = await import('./transcripts/tables/delimited');
      return {
        extension: 'csv',
        type: 'text/csv',
        content: writeCsv(games),
        warning: warningOfAccepted(games),
      };
    }
    case 'dataset': {
      const { writeDatasetJson } = await import('./transcripts/dataset-json');
      return {
        extension: 'json',
        type: 'application/json',
        content: writeDatasetJson(games),
        warning: warningOfMoves(games),
      };
    }
    case 'webvtt': {
      const { writeWebVtt } = await import('./transcripts/captions/webvtt');
      return fileForEach(games, 'vtt', 'text/vtt', writeWebVtt);
    }
    case 'elan': {
      const { writeElan } = await import('./transcripts/elan');
      return fileForEach(games, 'eaf', 'application/xml', (game, index) =>
        writeElan(game, { videoName: videoNames[index] }),
      );
    }
    case 'tidy': {
      const { tidyCsvFiles } = await import('./tidy/tidy-files');
      const { files, warning } = tidyCsvFiles(analysis, tidyOptions);
      return { extension: 'tables.zip', ...(await zipped(files)), warning };
    }
    case 'workbook': {
      const { tidyWorkbook } = await import('./tidy/tidy-files');
      const type = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
      return { extension: 'tables.xlsx', type, ...(await tidyWorkbook(analysis, tidyOptions)) };
    }
  }
}
