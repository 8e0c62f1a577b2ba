import { parseArgs } from 'node:util';
import { evaluate } from '../analysis/evaluation';
import { evaluateMoves } from '../analysis/move-evaluation';
import { isSplit, SPLITS, type Split } from '../dataset/layout';
import { VARIANTS, type Variant } from '../dataset/variants';
import type { Prediction } from '../game/analysis';
import { LensError, messageOf } from '../game/errors';
import type { Game } from '../game/game';
import { predictionsFor } from './cached-predictions';
import { openDataset } from './dataset-folder';
import {
  formatSplit,
  mismatches,
  moveMismatches,
  TOLERANCE,
  type ByMode,
  type Measured,
  type SplitReport,
} from './evaluation-report';
import { labelledMoves } from './labelled-moves';
import { loadMoveManifest, loadTextManifest } from './model-folder';

const USAGE = `Usage: npm run evaluate -- [options]

  --split NAME    ${SPLITS.join(', ')}
                  Repeatable. Default: every validation, test and Avalon split that is there.
  --dataset DIR   The dataset's folder or a mirror's address. Default: WEREWOLF_DATASET, else the hub.
  --model DIR     A model's folder. Default: the shipped model.
  --variant NAME  renamed: players get unseen names. roles: so do the game's roles.
                  captions: lower case, no punctuation. speakerless: nobody is said to speak.
  --check         Fail if a score differs from the manifest's by more than ${TOLERANCE}. Implies --fresh.
  --fresh         Do not use the predictions kept in .cache/.
  --json          Print JSON.`;

const OPTIONS = {
  split: { type: 'string', multiple: true },
  dataset: { type: 'string' },
  model: { type: 'string' },
  variant: { type: 'string' },
  check: { type: 'boolean' },
  fresh: { type: 'boolean' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

function named<Choice extends string>(noun: string, name: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((one) => one.toLowerCase() === name.toLowerCase());
  if (!choice) throw new LensError(`There is no ${noun} "${name}". Choose from ${choices.join(', ')}.`);
  return choice;
}

/** A split that was asked for must be there; of the usual ones, any may be missing. */
async function readSplits(
  place: string | undefined,
  asked: Split[] | undefined,
  usual: Split[],
): Promise<Map<Split, Game[]>> {
  const dataset = openDataset(place);
  if (asked)
    return new Map(
      await Promise.all(asked.map(async (split) => [split, await dataset.games(split)] as const)),
    );
  const present = await dataset.splitsPresent(usual);
  const absent = usual.filter((split) => !present.has(split));
  if (absent.length) console.error(`Not in ${dataset.place}, and left out: ${absent.join(', ')}.`);
  return present;
}

async function main(): Promise<void> {
  const { values } = parseArgs({ options: OPTIONS });
  if (values.help) return console.log(USAGE);
  const asked = values.split?.map((name) => named('split', name, SPLITS));
  const variants = Object.keys(VARIANTS) as Variant[];
  const variant = values.variant === undefined ? null : named('variant', values.variant, variants);
  if (values.check && variant)
    throw new LensError("The manifest's scores are for unaltered text: use --check without --variant.");
  const { id, files, scores, trainingData } = await loadTextManifest(values.model);
  const { scores: moveScores } = await loadMoveManifest();
  const usual = values.check
    ? Object.keys(scores).filter(isSplit)
    : SPLITS.filter((split) => !split.endsWith('/train'));
  if (!usual.length) throw new LensError(`The manifest of ${id} has no scores to check.`);
  const splits = await readSplits(values.dataset, asked, usual);

  const measure = async (split: Split, games: Game[]): Promise<Measured> => {
    const fresh = values.fresh || values.check;
    const { predictions } = await predictionsFor(games, { modelFolder: values.model, fresh });
    const inMode = (mode: keyof ByMode): Prediction[][] => predictions.map((game) => game[mode]);
    const labelled = labelledMoves(split, games);
    return {
      base: evaluate(games, inMode('base')),
      context: evaluate(games, inMode('context')),
      ...(labelled && { moves: evaluateMoves(labelled, inMode('context')) }),
    };
  };
  const print = (text: string): void => void (values.json || console.log(text));
  print(
    `Model ${id}${variant ? `, variant ${variant}` : ''}. In percent, with 95% intervals from resampling games.`,
  );
  const reports: Partial<Record<Split, SplitReport>> = {};
  const faults: string[] = [];
  for (const [split, games] of splits) {
    const utterances = games.flatMap((game) => game.utterances).filter(({ labels }) => labels).length;
    if (!utterances) throw new LensError(`${split} has no labelled utterances.`);
    const unaltered = await measure(split, games);
    const measured = variant ? { ...(await measure(split, VARIANTS[variant](games))), unaltered } : unaltered;
    reports[split] = {
      games: games.length,
      utterances,
      isTrainingData: trainingData.includes(split),
      ...measured,
    };
    print(`\n${formatSplit(split, reports[split])}`);
    if (values.check)
      faults.push(...mismatches(split, unaltered, scores), ...moveMismatches(split, unaltered, moveScores));
  }
  if (values.json)
    console.log(
      JSON.stringify({ model: { id, sha256: files.encoder.sha256 }, variant, splits: reports }, null, 2),
    );
  if (faults.length) throw new LensError(faults.join('\n'));
  if (values.check) console.error(`The manifest's scores hold for ${[...splits.keys()].join(', ')}.`);
}

try {
  await main();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
