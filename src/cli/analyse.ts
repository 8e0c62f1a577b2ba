import { constants } from 'node:fs';
import { access, mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { analysisOf, withPredictions, type LabelSource } from '../analysis/analyse';
import { writeAnalysis } from '../formats/analysis-file';
import { packResults } from '../formats/carried-results';
import { TIDY_FILES, tidyCsvFiles, tidyWorkbook } from '../formats/tidy/tidy-files';
import type { TidyOptions } from '../formats/tidy/tidy-tables';
import type { Analysis } from '../game/analysis';
import { LensError, messageOf } from '../game/errors';
import type { Game } from '../game/game';
import { resultsModelOf } from '../strategy/results-model';
import { MOST_VOTERS } from '../votes/vote-model';
import { Batch, BATCH_FLAGS, requireLabels } from './batch';
import { oneOf } from './choices';
import { labelGames, MODEL_FLAGS, modelWarnings, TEXT_MODES } from './label-games';
import { loadTextManifest, loadTextModel } from './model-folder';
import { userPath } from './paths';
import { warn } from './progress';

const [ANALYSIS_FILE, WORKBOOK_FILE] = ['analysis.lens.json', 'tables.xlsx'];
const FILES_OF = { json: [ANALYSIS_FILE], csv: TIDY_FILES, xlsx: [WORKBOOK_FILE] };
type Format = keyof typeof FILES_OF;

function voteWarnings({ title, players, utterances }: Game, labelSource: LabelSource): string[] {
  const warnings = [];
  const unlabelled = utterances.filter(({ labels }) => labels === null).length;
  if (labelSource === 'given' && unlabelled > 0) {
    warnings.push(
      `"${title}": ${unlabelled} utterances have no labels; the vote models read their predictions.`,
    );
  }
  if (players.length > MOST_VOTERS) {
    warnings.push(
      `"${title}" has ${players.length} players, and votes are predicted for up to ${MOST_VOTERS}: its votes are empty.`,
    );
  }
  return warnings;
}

/** Before the model runs, so that an hour's work does not end at a folder that cannot be written. */
async function prepareFolder(folder: string, format: Format, inputs: readonly string[]): Promise<void> {
  const outputs = FILES_OF[format].map((name) => join(folder, name));
  const overwritten = inputs.find((path) => outputs.includes(userPath(path)));
  if (overwritten) throw new LensError(`${overwritten} would be overwritten. Give --out another folder.`);
  try {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
  } catch (cause) {
    throw new LensError(`--out needs a folder that can be written: ${messageOf(cause)}`, { cause });
  }
}

async function filesOf(
  format: Format,
  analysis: Analysis,
  options: TidyOptions,
): Promise<{ files: Record<string, string | Uint8Array>; warning?: string }> {
  if (format === 'json') return { files: { [ANALYSIS_FILE]: writeAnalysis(analysis) } };
  if (format === 'csv') return tidyCsvFiles(analysis, options);
  const { content, warning } = await tidyWorkbook(analysis, options);
  return { files: { [WORKBOOK_FILE]: content }, warning };
}

export async function analyse(argv: string[]): Promise<void> {
  const { values, positionals: paths } = parseArgs({
    args: argv,
    allowPositionals: true,
    options: {
      labels: { type: 'string', default: 'predicted' },
      out: { type: 'string' },
      format: { type: 'string', default: 'json' },
      pseudonyms: { type: 'boolean' },
      'with-results': { type: 'boolean' },
      ...MODEL_FLAGS,
      ...BATCH_FLAGS,
    },
  });
  const labelSource = oneOf('labels', values.labels, ['given', 'predicted']);
  const mode = oneOf('mode', values.mode, TEXT_MODES);
  const format = oneOf<Format>('format', values.format, ['json', 'csv', 'xlsx']);
  const folder = values.out === undefined ? undefined : resolve(userPath('.'), values.out);
  if (paths.length === 0)
    throw new LensError(
      'Name a transcript, a recording or a folder: analyse PATH... [--out DIR] [--format csv]',
    );
  if (format !== 'json' && !folder) throw new LensError(`--format ${format} writes files: add --out DIR.`);
  if (format === 'json' && values.pseudonyms)
    throw new LensError('--pseudonyms goes with --format csv or xlsx.');
  if (format !== 'json' && values['with-results'])
    throw new LensError('--with-results goes with the analysis file, not with tables.');

  // Everything that can be refused comes first, so that a refusal is quick.
  const batch = await Batch.open(paths, values, {
    skipped: folder ? [folder] : [],
    check: labelSource === 'given' ? requireLabels : undefined,
  });
  await loadTextManifest(values.model);
  if (folder) await prepareFolder(folder, format, [...batch.files, ...(values.sheet ? [values.sheet] : [])]);
  const found = await batch.games();
  const model = await loadTextModel(values.model);
  for (const text of batch.warnings) warn(text);
  for (const { path, game } of found) {
    const warnings = [...modelWarnings(game, model.manifest.language), ...voteWarnings(game, labelSource)];
    for (const text of warnings) warn(`${path}: ${text}`);
  }

  const maker = resultsModelOf(model.manifest, model.moves?.manifest);
  const { record, kept } = await labelGames(model, mode, found, async (game, predictions, outputs) => ({
    ...withPredictions(game, predictions, labelSource),
    ...(values['with-results'] && { results: await packResults(game, maker, outputs) }),
  }));
  const analysis = analysisOf(record, kept);
  if (folder) {
    const options = {
      pseudonyms: values.pseudonyms,
      fileNames: found.map(({ path }) => path),
      voteLabels: labelSource,
    };
    const { files, warning } = await filesOf(format, analysis, options);
    for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
    if (warning) warn(warning);
  } else {
    process.stdout.write(writeAnalysis(analysis));
  }
  batch.finish();
}
