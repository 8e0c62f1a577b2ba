import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { importFaults } from '../../../scripts/lint/import-rules';

const faultsIn = (tree: Record<string, string>) => importFaults(new Map(Object.entries(tree)));

const FEATURES = {
  'app/features.ts': `
    import { howFeature } from '../features/how';
    import { textFeature } from '../features/text';
    // howFeature() needs the text.
    const text = add(textFeature(session));
    add(howFeature(session, text));`,
  'features/text/index.ts': `export * from './stage.svelte';`,
  'features/text/stage.svelte.ts': '',
  'features/how/index.ts': '',
};

test('imports may point down, and to an earlier feature’s index', () => {
  expect(
    faultsIn({
      ...FEATURES,
      'features/how/How.svelte': `<script>import { stage } from '../text'; import '../../game/game';</script>`,
      'game/game.ts': `import * as v from 'valibot';`,
      'game/valibot.ts': `import './game';`,
      'formats/reading.ts': `import './tables/table';`,
      'formats/tables/table.ts': '',
      'formats/tables/csv.ts': `import '../reading';`,
    }),
  ).toEqual([]);
});

test.each([
  ['game/a.ts', `import { b } from '../session/b';`],
  ['game/a.ts', `import "../session/b.ts";`],
  ['game/a.ts', `import type {\n  B,\n} from '../session/b.js';`],
  ['game/a.ts', `let b: import('../session/b').B;`],
  ['game/a.ts', `export * from '../session/b';`],
  ['game/a.ts', 'await import(/* later */ `../session/b`);'],
  ['game/a.ts', `import Worker from '/src/session/b?worker';`],
  ['game/a.ts', `new Worker(\n  new URL('../session/b.ts', import.meta.url),\n);`],
  ['game/A.svelte', `<script lang="ts">import type { B } from '../session/b';</script>`],
  ['game/A.svelte', `<p>It's late</p><Lazy load={() => import('../session/b')} />`],
])('%s may not point up with %j', (path, text) => {
  expect(faultsIn({ [path]: text, 'session/b.ts': '' })).toEqual([
    `${path} imports session/b.ts: session/ is not below game/.`,
  ]);
});

test.each([
  [
    'an import along a row',
    { 'votes/a.ts': `import '../fusion/b';`, 'fusion/b.ts': '' },
    'votes/a.ts imports fusion/b.ts: fusion/ is not below votes/.',
  ],
  [
    'an alias that points up',
    { 'game/a.ts': `import '#ort';`, 'runtime/ort-node.ts': '' },
    'game/a.ts imports runtime/ort-node.ts: runtime/ is not below game/.',
  ],
  ['a folder without a row', { 'utils/a.ts': '' }, 'utils has no row in scripts/lint/layers.ts.'],
  [
    'a later feature',
    { ...FEATURES, 'features/text/a.ts': `import '../how';` },
    'features/text/a.ts imports features/how/index.ts: how comes after text in app/features.ts.',
  ],
  [
    'the inside of an earlier feature',
    { ...FEATURES, 'features/how/a.ts': `import '../text/stage.svelte';` },
    'features/how/a.ts imports features/text/stage.svelte.ts: reach text through its index.ts.',
  ],
  [
    'a feature that is not in the list',
    { ...FEATURES, 'features/sound/a.ts': `import '../text';` },
    'features/sound/a.ts imports features/text/index.ts: app/features.ts does not call soundFeature().',
  ],
  [
    'a circle of files, through a type and a component',
    {
      'controls/a.ts': `import B from './B.svelte';`,
      'controls/B.svelte': `<script lang="ts">import type { C } from '.';</script>`,
      'controls/index.ts': `export type { C } from './a';`,
    },
    'A circle: controls/a.ts → controls/B.svelte → controls/index.ts → controls/a.ts',
  ],
  [
    'a worker that imports its client',
    {
      'video/client.ts': `new URL('x.worker.ts', import.meta.url)`,
      'video/x.worker.ts': `import type { Job } from './client';`,
    },
    'A circle: video/client.ts → video/x.worker.ts → video/client.ts',
  ],
  [
    'a circle of sibling folders whose files form none',
    {
      'formats/read/one/deep/a.ts': `import '../../two/b';`,
      'formats/read/two/b.ts': '',
      'formats/read/two/c.ts': `import '../one/d';`,
      'formats/read/one/d.ts': '',
    },
    'A circle: formats/read/one/ → formats/read/two/ → formats/read/one/',
  ],
])('%s is refused', (_, tree, fault) => {
  expect(faultsIn(tree)).toEqual([fault]);
});

test('the command names the fault, and fails', () => {
  const root = mkdtempSync(join(tmpdir(), 'lint-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, 'controls'));
  writeFileSync(join(root, 'controls', 'A.svelte'), `<script>import B from './B.svelte';</script>`);
  writeFileSync(join(root, 'controls', 'B.svelte'), `<script>import A from './A.svelte';</script>`);
  const command = ['--import', 'tsx', 'scripts/lint/main.ts', root];
  expect(spawnSync(process.execPath, command, { encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: 'A circle: controls/A.svelte → controls/B.svelte → controls/A.svelte\n',
  });
});
