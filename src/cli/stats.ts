import { parseArgs } from 'node:util';
import { compare, groupName, type Group } from '../analysis/compare/comparison';
import { factorNamed, factorsOf } from '../analysis/compare/factors';
import type { Labeller } from '../analysis/compare/methods';
import type { ComparedGame, Factor, Question } from '../analysis/compare/question';
import { tallyGame } from '../analysis/compare/tally';
import type { SetDoubts } from '../analysis/compare/wording';
import { groupByGame } from '../analysis/same-game';
import { knownSplitOf } from '../dataset/known-games';
import { distinctTitles, writeGameSheet } from '../formats/tidy/game-sheet';
import { LensError, messageOf } from '../game/errors';
import type { Game } from '../game/game';
import { Batch, BATCH_FLAGS, requireLabels, type FoundGame } from './batch';
import { oneOf } from './choices';
import { labelGames, MODEL_FLAGS, modelWarnings, TEXT_MODES } from './label-games';
import { loadTextModel } from './model-folder';
import { warn } from './progress';
import { FORMATS, print, SHEET_HINT } from './stats-report';

const FLAGS = {
  by: { type: 'string', multiple: true, default: [] as string[] },
  of: { type: 'string' },
  per: { type: 'string', default: 'utterance' },
  labels: { type: 'string', default: 'predicted' },
  everyone: { type: 'boolean', default: false },
  difference: { type: 'string' },
  minus: { type: 'string' },
  format: { type: 'string', default: 'text' },
  'blank-sheet': { type: 'boolean' },
  ...MODEL_FLAGS,
  ...BATCH_FLAGS,
} as const;

const WHOSE = { predicted: 'model', given: 'person', mixed: 'mixed' } as const;
const GROUPS_LISTED = 12;

function factorsNamed(lists: readonly string[], games: readonly Game[]): Factor[] {
  const factors = factorsOf(games);
  // A column's own name may hold a comma.
  const names = lists.flatMap((list) => (factors.some(({ name }) => name === list) ? list : list.split(',')));
  try {
    return [...new Set(names.filter((name) => name.trim()).map((name) => factorNamed(name, factors)))];
  } catch (cause) {
    throw new LensError(`${messageOf(cause)} ${SHEET_HINT}`, { cause });
  }
}

function groupNamed<Named extends { name: string }>(
  typed: string,
  groups: readonly Named[],
): Named | undefined {
  const plain = (name: string): string =>
    name
      .trim()
      .replace(/\s*,\s*/g, ',')
      .toLowerCase();
  return groups.find(({ name }) => name === typed) ?? groups.find(({ name }) => plain(name) === plain(typed));
}

/** Before the model runs. The groups do not depend on what it will say. */
function checkGroups(typed: readonly string[], games: readonly ComparedGame[], question: Question): void {
  const cells = games.flatMap((one) => {
    const predictions = one.game.utterances.map(() => ({ strategies: [], moves: [] }));
    return tallyGame({ ...one, predictions }, question).cells;
  });
  const groups = [...new Set(cells.map(({ values }) => groupName(values)))].map((name) => ({ name }));
  const unknown = typed.find((name) => !groupNamed(name, groups));
  if (unknown === undefined) return;
  const names = groups.slice(0, GROUPS_LISTED).map(({ name }) => `"${name}"`);
  throw new LensError(`There is no group "${unknown}". The groups include ${names.join(', ')}.`);
}

async function withModel(
  found: readonly FoundGame[],
  mode: (typeof TEXT_MODES)[number],
  folder: string | undefined,
): Promise<{ labeller: Labeller; predictions: ComparedGame['predictions'][] }> {
  const model = await loadTextModel(folder);
  for (const { path, game } of found)
    for (const text of modelWarnings(game, model.manifest.language)) warn(`${path}: ${text}`);
  const { record, kept } = await labelGames(model, mode, found, (_, predictions) => predictions);
  return { labeller: { record, manifest: model.manifest }, predictions: kept };
}

function doubtsOf(compared: readonly ComparedGame[], labeller: Labeller | null): SetDoubts {
  return {
    trainingData: compared.filter(({ split }) => split && labeller?.manifest.trainingData.includes(split))
      .length,
    repeated: groupByGame(compared, ({ game }) => game).filter(({ length }) => length > 1).length,
  };
}

export async function stats(argv: string[]): Promise<void> {
  const { values, positionals: paths } = parseArgs({ args: argv, allowPositionals: true, options: FLAGS });
  const labels = WHOSE[oneOf('labels', values.labels, ['predicted', 'given', 'mixed'])];
  const per = oneOf('per', values.per, ['utterance', 'minute']);
  const mode = oneOf('mode', values.mode, TEXT_MODES);
  const format = oneOf('format', values.format, FORMATS);
  const everyKind = ['strategies', 'moves'] as const;
  const kinds = values.of === undefined ? everyKind : [oneOf('of', values.of, everyKind)];
  const pair = [values.difference, values.minus].filter((name) => name !== undefined);
  if (pair.length === 1) throw new LensError('Name both groups: --difference GROUP --minus GROUP.');
  if (paths.length === 0)
    throw new LensError('Name transcripts or folders: stats PATH... --by role,condition');

  const needsLabels = labels === 'person' && values.of !== 'moves' && !values['blank-sheet'];
  const batch = await Batch.open(paths, values, { check: needsLabels ? requireLabels : undefined });
  const found = await batch.games();
  const games = found.map(({ game }) => game);
  for (const text of batch.warnings) warn(text);
  if (values['blank-sheet']) {
    process.stdout.write(writeGameSheet(games));
    return batch.finish();
  }

  const [by, titles] = [factorsNamed(values.by, games), distinctTitles(games)];
  const questions = kinds.map((of): Question => ({ by, of, per, labels, everyone: values.everyone }));
  const unread = games.map((game, at): ComparedGame => {
    return { game, name: titles[at] ?? '', split: game.staged ? null : knownSplitOf(game), predictions: [] };
  });
  if (questions[0] && pair.length > 0) checkGroups(pair, unread, questions[0]);

  const read = labels === 'person' ? null : await withModel(found, mode, values.model);
  const labeller = read?.labeller ?? null;
  const compared = unread.map((one, at) => ({ ...one, predictions: read?.predictions[at] ?? [] }));
  const choosePair = (groups: readonly Group[]): readonly (Group | undefined)[] =>
    pair.length === 0 && groups.length === 2 ? groups : pair.map((name) => groupNamed(name, groups));
  const asked = questions.map((question) => {
    const tallies = compared.map((one) => tallyGame(one, question));
    return compare(tallies, question, choosePair);
  });
  print(asked, {
    format,
    isDifferenceAsked: pair.length > 0,
    labeller,
    doubts: doubtsOf(compared, labeller),
  });
  batch.finish();
}
