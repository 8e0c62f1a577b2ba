import moveManifest from '../../../models/moves/manifest.json' with { type: 'json' };
import { MODE_NAMES, type ModelRecord } from '../../game/analysis';
import { MOVE_KINDS } from '../../game/moves';
import { STRATEGIES } from '../../game/strategy';
import { counted, whole } from '../../game/wording';
import { modelRecord, type TextManifest } from '../../strategy/text-manifest';
import { RESAMPLES, type Comparison } from './comparison';
import { ENOUGH_GAMES, groupingInWords, inWords, leftOutInWords } from './wording';

export const CITATION =
  'Lai, B., Zhang, H., Liu, M., Pariani, A., Ryan, F., Jia, W., Hayati, S. A., Rehg, J. M., & Yang, D. (2023). Werewolf Among Us: Multimodal resources for modeling persuasion behaviors in social deduction games. Findings of the Association for Computational Linguistics: ACL 2023. https://aclanthology.org/2023.findings-acl.411/';

/** The model that labelled, as it was set. */
export interface Labeller {
  record: ModelRecord;
  manifest: TextManifest;
}

/** A test split if the model was scored on one. */
function bestSplit(scores: Record<string, unknown>): string | undefined {
  const splits = Object.keys(scores);
  return splits.find((split) => split.endsWith('/test')) ?? splits.find((split) => split.endsWith('/val'));
}

function splitInWords(split: string): string {
  const named = split.replace('Youtube', 'YouTube').replace('/test', ' test').replace('/val', ' validation');
  return `the ${named} split of Werewolf Among Us`;
}

function strategyModel({ record, manifest }: Labeller): string {
  const textMode = record.mode === 'base' || record.mode === 'video' ? 'base' : 'context';
  const head = record.head ? `, with the fusion head “${record.head.name}”` : '';
  const named = `The model was ${record.id} (SHA-256 ${record.sha256.slice(0, 12)}) in mode ${MODE_NAMES[record.mode]}${head}.`;
  const split = bestSplit(manifest.scores);
  const score = split && manifest.scores[split]?.[textMode];
  if (!score) return `${named} Its accuracy has not been measured.`;
  const { thresholds } = modelRecord(manifest, textMode);
  const moved = !record.head && STRATEGIES.some((one) => thresholds[one] !== record.thresholds[one]);
  const used = STRATEGIES.map((one) => `${one} ${record.thresholds[one].toFixed(2)}`);
  return [
    named,
    `Against the annotators’ labels on ${splitInWords(split)}, ${record.head ? 'its text part' : 'it'} has an average F1 of ${score.avgF1.toFixed(1)} and a joint accuracy of ${score.jointAccuracy.toFixed(1)}%.`,
    ...(moved ? [`Those figures are for its own thresholds; we used ${inWords(used)}.`] : []),
  ].join(' ');
}

function moveModel({ record }: Labeller): string {
  const scores: Record<string, Record<string, number>> = record.moves?.id === moveManifest.id
    ? moveManifest.scores
    : {};
  const named = `The model was ${record.moves?.id}.`;
  const split = bestSplit(scores);
  if (!split) return `${named} Its accuracy has not been measured.`;
  const each = MOVE_KINDS.map((kind) => `${scores[split]?.[kind]?.toFixed(1)} for ${kind}`);
  return `${named} Against model-labelled lines of ${splitInWords(split)}, its F1 for a move with its target or role is ${inWords(each)}.`;
}

function labelling({ question, fates: { person, model } }: Comparison, labeller: Labeller | null): string[] {
  const scheme =
    question.of === 'strategies'
      ? 'the six persuasion strategies of Lai et al. (2023)'
      : 'six kinds of move in the talk of One Night Ultimate Werewolf (Lai et al., 2023)';
  const [byPerson, byModel] = ['labelled by a person', 'model-labelled'];
  const how =
    person > 0 && model > 0
      ? `Of these, ${whole(person)} were ${byPerson} and ${whole(model)} were ${byModel}`
      : `Each was ${person > 0 ? byPerson : byModel}`;
  const modelOf = question.of === 'strategies' ? strategyModel : moveModel;
  return [
    `${how} for ${scheme}, and can have several.`,
    ...(model > 0 && labeller ? [modelOf(labeller)] : []),
  ];
}

function statistics({ question, groups, difference, fates }: Comparison): string[] {
  const over =
    question.per === 'minute'
      ? 'the minutes that its players spent in play, added up over players'
      : 'all of its utterances';
  const fewest = groups.reduce((least, { games }) => Math.min(least, games), Infinity);
  return [
    `Rates${groupingInWords(question)} are pooled over games: a group’s utterances with a label, over ${over}.`,
    question.by.some(({ name, own }) => name === 'phase' && !own) &&
      'The phases are the thirds of each game.',
    `Intervals are 95% percentile intervals from ${whole(RESAMPLES)} bootstrap resamples of a group’s whole games.`,
    difference &&
      `For the difference between “${difference.first.name}” and “${difference.second.name}”, ${difference.paired ? 'the games of both were resampled together' : 'each group’s games were resampled separately'}.`,
    `They are not adjusted for multiple comparisons${fates.model > 0 ? ', for the model’s errors' : ''} or for players who are in several games.`,
    fewest < ENOUGH_GAMES &&
      `The smallest group has ${counted(fewest, 'game')}; intervals from under ${ENOUGH_GAMES} games are too narrow, and one game gives none.`,
  ].filter((text) => typeof text === 'string');
}

/** A paragraph for a paper, and the work that it cites. */
export function methodsOf(comparison: Comparison, labeller: Labeller | null): string {
  const { lines, players, games } = comparison;
  const sentences = [
    `With Werewolf Lens we counted ${counted(lines, 'utterance')} by ${counted(players, 'player')} (told apart by name) in ${counted(games, 'game')}.`,
    ...labelling(comparison, labeller),
    leftOutInWords({ ...comparison, notPlaying: ['such as narrators and hosts'] }) ?? [],
    ...statistics(comparison),
  ];
  return `${sentences.flat().join(' ')}\n\n${CITATION}`;
}
