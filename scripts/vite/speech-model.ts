import { spawnSync } from 'node:child_process';
import type { Plugin } from 'vite';
import { isPacked } from '../speech/recipe.ts';

/** Makes the speech model before the models are listed. Without the hub, the site is built without it. */
export function speechModel(): Plugin {
  return {
    name: 'speech-model',
    buildStart() {
      if (process.env.WEREWOLF_SPEECH === 'off' || isPacked()) return;
      const { status } = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/speech/main.ts'], {
        stdio: ['ignore', 2, 2],
      });
      if (status !== 0)
        this.warn('The site cannot transcribe. To add that, run `npm run speech` and build again.');
    },
  };
}
