import { isAnalysisFile, readAnalysis, readAnalysisGames } from './analysis-file';
import { readDatasetGames } from './dataset-json';
import { decodeText } from './decode-text';
import { gameOf } from './draft';
import { checkFileSize } from './limits';
import { FormatError, Report, type Reading } from './reading';
import { parseClock } from './time';

export { FormatError, type LeftOutLine, type Reading } from './reading';

export async function readTranscript(name: string, bytes: Uint8Array): Promise<Reading> {
  const report = new Report();
  const title = name.replace(/^.*[\\/]|\.\w+$/g, '');
  try {
    checkFileSize(bytes.length);
    const text = decodeText(bytes, report);
    if (/^\s*(\[\s*)?\{/.test(text)) {
      const json: unknown = JSON.parse(text);
      if (!isAnalysisFile(json))
        return { format: 'Dataset JSON', games: readDatasetGames(json, title), ...report };
      return {
        format: 'Analysis file',
        games: readAnalysisGames(json),
        saved: readAnalysis(json),
        ...report,
      };
    }
    const drafts = text.split('\n').flatMap((line, index) => {
      if (line.trim() === '') return [];
      const [, speaker, time = '', said] = /^(.+?) \(([\d:]+)\): (.*)$/.exec(line) ?? [];
      if (!speaker || !said) throw new FormatError('Expected “Name (mm:ss): text”.', index + 1);
      return [{ line: index + 1, speaker, start: parseClock(time), text: said }];
    });
    return { format: 'Text', games: [gameOf(title, drafts)], ...report };
  } catch (error) {
    throw error instanceof FormatError ? error.inFile(name) : error;
  }
}
