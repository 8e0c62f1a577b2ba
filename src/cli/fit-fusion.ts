// npm run fit-fusion: trains +V and +C+V on the paper's published video features, and scores them beside the paper.
import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { markOf } from '../analysis/same-game';
import { chooseGames, RECIPES, seenByTextModel, splitsOf, type ChosenGame } from '../dataset/fusion-games';
import { SOURCES, type Source, type Split } from '../dataset/layout';
import { featuresIn } from '../dataset/published-features';
import { bindingOf, publishedEncoder, publishedHeadName } from '../fusion/binding';
import { exampleOf, perUse, type Example } from '../fusion/examples';
import { withId, writeHead, type HeadFile } from '../fusion/head-file';
import { PAPER_MODES } from '../analysis/paper-figures';
import { trainHead } from '../fusion/train-head';
import { MODE_NAMES } from '../game/analysis';
import { messageOf } from '../game/errors';
import type { Game } from '../game/game';
import { oneOf } from './choices';
import { openDataset } from './dataset-folder';
import { loadTextManifest, loadTextModel } from './model-folder';
import { userPath } from './paths';
import { showProgress, warn } from './progress';

const ROWS = ['base', 'context', 'withoutVideo', 'video', 'context+video'] as const;

function describe({ report, lambda, notes }: HeadFile, source: Source): string {
  const percent = (share: number): string => (100 * share).toFixed(1);
  const rows = ROWS.map((mode) => {
    const { avgF1, interval, jointAccuracy } = report.scores[mode];
    const paper = mode === 'withoutVideo' ? undefined : PAPER_MODES[source][mode];
    return [
      mode === 'withoutVideo' ? 'Control' : MODE_NAMES[mode],
      percent(avgF1),
      interval?.map(percent).join('–'),
      percent(jointAccuracy),
      paper?.avgF1.toFixed(1),
      paper?.jointAccuracy.toFixed(1),
    ];
  });
  const headings = ['Model', 'Avg F1', '95% interval', 'Joint', 'Paper: Avg F1', 'Paper: joint'];
  const { games, utterances } = report;
  return [
    `${source}: ${games.train} games for training, ${games.validation} for validation, ${games.test} for the test (${utterances.test} utterances). λ = ${lambda}.`,
    '',
    ...[headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`),
    '',
    'Control is the same head without video. The paper’s figures are RoBERTa’s, from its Table 3.',
    ...notes,
  ].join('\n');
}

async function fitFusion(): Promise<void> {
  const { values } = parseArgs({
    options: {
      dataset: { type: 'string' },
      source: { type: 'string', default: 'Youtube' },
      recipe: { type: 'string', default: 'unseen' },
      model: { type: 'string' },
      out: { type: 'string' },
    },
  });
  const [source, recipe] = [oneOf('source', values.source, SOURCES), oneOf('recipe', values.recipe, RECIPES)];
  const [dataset, manifest] = [openDataset(values.dataset), await loadTextManifest(values.model)];
  const splits: Partial<Record<Split, Game[]>> = {};
  for (const split of splitsOf(source)) splits[split] = await dataset.games(split);
  const onProgress = (loaded: number): void => showProgress(`Downloaded ${Math.round(loaded / 1e6)} MB`);
  const archive = await dataset.publishedFeatures(source, { onProgress });

  const [chosen, used] = [chooseGames(splits, recipe, Infinity, source), [] as ChosenGame[]];
  const examples = perUse((): Example[][] => []);
  const model = await loadTextModel(values.model);
  for (const [place, one] of chosen.entries()) {
    showProgress(`Game ${place + 1} of ${chosen.length}`);
    const { title, origin, utterances, players } = one.game;
    const bytes = origin ? await archive(origin) : null;
    let features: ReturnType<typeof featuresIn>;
    try {
      features = featuresIn(bytes, one.game);
    } catch (error) {
      warn(`“${title}” was left out. ${messageOf(error)}`);
      continue;
    }
    const outputs = await model.predict(utterances, 0, players);
    examples[one.use].push(
      utterances.flatMap((line, at) => exampleOf(line, outputs[at], features[at]) ?? []),
    );
    used.push(one);
  }
  await model.dispose();

  const trained = trainHead(examples, manifest, (done) =>
    showProgress(`Training: ${Math.round(100 * done)}%`),
  );
  const head = await withId({
    name: publishedHeadName(source),
    ...bindingOf(manifest, publishedEncoder(source)),
    ...trained.head,
    notes: seenByTextModel(used, manifest.trainingData),
    report: trained.report,
    learntFrom: used
      .filter(({ use }) => use !== 'test')
      .map(({ game }) => ({ ...markOf(game), recording: null, seconds: [0, 0] })),
  });
  showProgress('');
  console.log(describe(head, source));
  if (values.out) await writeFile(userPath(values.out), writeHead(head));
}

await fitFusion().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exit(1);
});
