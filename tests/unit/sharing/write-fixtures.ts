// Writes tests/fixtures/sharing: `npx tsx tests/unit/sharing/write-fixtures.ts 2`, once for each new version.
import { writeFileSync } from 'node:fs';
import { writeBundle } from '../../../src/formats/sharing/bundle';
import { writeLink } from '../../../src/formats/sharing/link';
import { MADE_UP_GAME } from './made-up-game';

const version = process.argv[2];
const shared = { game: MADE_UP_GAME };
const place = { view: 'present', time: 4, utterance: '7' };
const link = await writeLink('https://site.test/lens/', { shared, ...place, video: 'games/a b.mp4' });
const video = new File(['video\nbytes'], 'frí day.mp4', { type: 'video/mp4', lastModified: 1000 });
const bundle = await writeBundle({ shared, features: Uint8Array.of(1, 10, 255), video });

// Never over an older version's file, which later releases must go on opening.
const once = { flag: 'wx' };
writeFileSync(`tests/fixtures/sharing/link-v${version}.txt`, `${link}\n`, once);
writeFileSync(
  `tests/fixtures/sharing/bundle-v${version}.werewolf`,
  Buffer.from(await bundle.arrayBuffer()),
  once,
);
