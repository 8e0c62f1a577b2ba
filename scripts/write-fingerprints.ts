// Usage: npx tsx scripts/write-fingerprints.ts [--dataset DIR]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { openDataset } from '../src/cli/dataset-folder';
import { fingerprintsOf, splitFinder } from '../src/dataset/fingerprint';

const { values } = parseArgs({ options: { dataset: { type: 'string' } } });
const splits = await openDataset(values.dataset).splitsPresent();
const fingerprints = fingerprintsOf(splits);

const splitOf = splitFinder(fingerprints);
for (const [split, games] of splits) {
  const missed = games.filter(
    (game) => splitOf(game) !== split || splitOf({ ...game, origin: undefined }) !== split,
  );
  console.log(
    `${split}: ${games.length - missed.length} of ${games.length} games known by origin and by text alone`,
  );
}
writeFileSync(
  new URL('../src/dataset/fingerprints.json', import.meta.url),
  `${JSON.stringify(fingerprints, null, 2)}\n`,
);
