import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { analysisOf, withPredictions, type LabelSource } from '../analysis/analyse';
import { writeAnalysis } from '../formats/analysis-file';
import { readTranscript } from '../formats/read-transcript';
import { LensError, messageOf } from '../game/errors';
import type { Game } from '../game/game';
import { strategiesAbove } from '../game/strategy';
import { isPlainlyNotEnglish, NOT_ENGLISH } from '../strategy/language';
import { modelRecord } from '../strategy/text-manifest';
import { loadTextModel } from './model-folder';
import { userPath } from './paths';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder; name the files in it',
  EACCES: 'you may not read this file',
};

function oneOf<Choice extends string>(flag: string, value: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((known) => known === value);
  if (!choice) throw new LensError(`--${flag} takes ${choices.join(' or ')}, not "${value}".`);
  return choice;
}

async function readBytes(path: string): Promise<Uint8Array> {
  try {
    return await readFile(userPath(path));
  } catch (cause) {
    const fault = FILE_FAULTS[(cause as NodeJS.ErrnoException).code ?? ''] ?? messageOf(cause);
    throw new LensError(`${path}: ${fault}.`, { cause });
  }
}

function gameWarnings({ title, utterances }: Game, labelSource: LabelSource): string[] {
  const warnings = isPlainlyNotEnglish(utterances.map(({ text }) => text))
    ? [`"${title}" ${NOT_ENGLISH}`]
    : [];
  const unlabelled = utterances.filter(({ labels }) => labels === null).length;
  if (labelSource === 'given' && unlabelled > 0) {
    warnings.push(
      `"${title}": ${unlabelled} utterances have no labels; the vote models read their predictions.`,
    );
  }
  return warnings;
}

async function readGames(
  path: string,
  labelSource: LabelSource,
): Promise<{ games: Game[]; warnings: string[] }> {
  const { games, warnings, leftOut } = await readTranscript(basename(path), await readBytes(path));
  if (labelSource === 'given' && !games.some(({ utterances }) => utterances.some(({ labels }) => labels))) {
    throw new LensError(`${path}: --labels given needs labels, and this file has none.`);
  }
  return {
    games,
    warnings: [
      ...warnings,
      ...leftOut.map(({ line, text, reason }) => `line ${line} left out (${reason}): ${text}`),
      ...games.flatMap((game) => gameWarnings(game, labelSource)),
    ].map((warning) => `${path}: ${warning}`),
  };
}

export async function analyse(argv: string[]): Promise<void> {
  const { values, positionals: paths } = parseArgs({
    args: argv,
    allowPositionals: true,
    options: {
      labels: { type: 'string', default: 'predicted' },
      mode: { type: 'string', default: 'context' },
      model: { type: 'string' },
    },
  });
  const labelSource = oneOf('labels', values.labels, ['given', 'predicted']);
  const mode = oneOf('mode', values.mode, ['base', 'context']);
  if (paths.length === 0)
    throw new LensError('Name a transcript: analyse FILE... [--labels given] [--model DIR]');

  // Everything that can be refused comes first, so that a refusal is quick and is the only message.
  const readings = [];
  for (const path of paths) readings.push(await readGames(path, labelSource));
  const model = await loadTextModel(values.model);
  for (const warning of readings.flatMap(({ warnings }) => warnings)) console.error(warning);

  const record = modelRecord(model.manifest, mode);
  const analysed = [];
  for (const game of readings.flatMap(({ games }) => games)) {
    const predictions = (await model.predict(game.utterances)).map(({ [mode]: probabilities }) => ({
      probabilities,
      strategies: strategiesAbove(probabilities, record.thresholds),
    }));
    analysed.push(withPredictions(game, predictions, labelSource));
  }
  await model.dispose();
  process.stdout.write(writeAnalysis(analysisOf(record, analysed)));
}
