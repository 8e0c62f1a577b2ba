import { parseArgs } from 'node:util';
import { analysisOf, withPredictions, type LabelSource } from '../analysis/analyse';
import { writeAnalysis } from '../formats/analysis-file';
import { LensError } from '../game/errors';
import type { Game } from '../game/game';
import { strategiesAbove } from '../game/strategy';
import { MOST_TARGETS } from '../moves/move-reader';
import { languageWarning } from '../strategy/language';
import { modelRecord } from '../strategy/text-manifest';
import { MOST_VOTERS } from '../votes/vote-model';
import { listenToInputs, openInputs, SOUND_FLAGS, type Input } from './inputs';
import { loadTextManifest, loadTextModel } from './model-folder';

function oneOf<Choice extends string>(flag: string, value: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((known) => known === value);
  if (!choice) throw new LensError(`--${flag} takes ${choices.join(' or ')}, not "${value}".`);
  return choice;
}

function gameWarnings(
  { title, players, utterances }: Game,
  labelSource: LabelSource,
  language: string,
): string[] {
  const texts = utterances.map(({ text }) => text);
  const foreign = languageWarning(texts, language);
  const warnings = foreign ? [`"${title}" ${foreign}`] : [];
  const unlabelled = utterances.filter(({ labels }) => labels === null).length;
  if (labelSource === 'given' && unlabelled > 0) {
    warnings.push(
      `"${title}": ${unlabelled} utterances have no labels; the vote models read their predictions.`,
    );
  }
  if (players.length > MOST_TARGETS) {
    warnings.push(
      `"${title}" has ${players.length} players, and moves have targets among up to ${MOST_TARGETS}.`,
    );
  }
  if (players.length > MOST_VOTERS) {
    warnings.push(
      `"${title}" has ${players.length} players, and votes are predicted for up to ${MOST_VOTERS}: its votes are empty.`,
    );
  }
  return warnings;
}

function requireLabels({ path, games }: Input): void {
  if (games.some(({ utterances }) => utterances.some(({ labels }) => labels))) return;
  throw new LensError(`${path}: --labels given needs labels, and this file has none.`);
}

export async function analyse(argv: string[]): Promise<void> {
  const { values, positionals: paths } = parseArgs({
    args: argv,
    allowPositionals: true,
    options: {
      labels: { type: 'string', default: 'predicted' },
      mode: { type: 'string', default: 'context' },
      model: { type: 'string' },
      ...SOUND_FLAGS,
    },
  });
  const labelSource = oneOf('labels', values.labels, ['given', 'predicted']);
  const mode = oneOf('mode', values.mode, ['base', 'context']);
  if (paths.length === 0)
    throw new LensError('Name a transcript or a recording: analyse FILE... [--labels given] [--model DIR]');

  // Everything that can be refused comes first, so that a refusal is quick and is the only message.
  const inputs = await openInputs(paths, values);
  if (labelSource === 'given') inputs.forEach(requireLabels);
  await loadTextManifest(values.model);
  const readings = await listenToInputs(inputs, values);
  const model = await loadTextModel(values.model);
  for (const { path, games, warnings } of readings) {
    const aboutGames = games.flatMap((game) => gameWarnings(game, labelSource, model.manifest.language));
    for (const warning of [...warnings, ...aboutGames]) console.error(`${path}: ${warning}`);
  }

  const record = {
    ...modelRecord(model.manifest, mode),
    moves: model.moves && { id: model.moves.manifest.id },
  };
  const analysed = [];
  for (const game of readings.flatMap(({ games }) => games)) {
    const outputs = await model.predict(game.utterances, 0, game.players);
    const predictions = outputs.map(({ [mode]: probabilities, said }) => ({
      probabilities,
      strategies: strategiesAbove(probabilities, record.thresholds),
      ...said,
    }));
    analysed.push(withPredictions(game, predictions, labelSource));
  }
  await model.dispose();
  process.stdout.write(writeAnalysis(analysisOf(record, analysed)));
}
