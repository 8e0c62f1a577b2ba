import { STRATEGIES } from '../../game/strategy';
import type { Shortcut } from '../state/keys.svelte';
import type { Correcting } from './correcting.svelte';
import type { Filter } from './filter.svelte';

export const SPEAKER_KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];

const on = (keys: string[], description: string, run: Shortcut['run']): Shortcut => ({
  keys,
  description,
  run,
});

function labelShortcuts(correcting: Correcting): Shortcut[] {
  return [
    ...STRATEGIES.map((strategy, index) =>
      on([String(index + 1)], `Label: ${strategy}`, () => correcting.toggleLabel(strategy)),
    ),
    on(['0'], 'Label: No Strategy; again to leave it unlabelled', () => correcting.toggleNoStrategy()),
  ];
}

function speakerShortcuts(correcting: Correcting): Shortcut[] {
  return [
    on(SPEAKER_KEYS, 'Give the utterance to that speaker, and go on', (key) => {
      const name = correcting.names[SPEAKER_KEYS.indexOf(key)];
      if (name === undefined) correcting.message = `There is no speaker ${key} yet. Press N to name one.`;
      else correcting.assignSpeaker(name);
    }),
    on(['0'], 'Leave the speaker unknown, and go on', () => correcting.assignSpeaker(null)),
  ];
}

export function correctingShortcuts(correcting: Correcting): Shortcut[] {
  return [
    ...(correcting.tools === 'speakers' ? speakerShortcuts : labelShortcuts)(correcting),
    on(['a'], 'Accept the prediction as your labels', () => correcting.accept()),
    on(['u'], 'Go to the most uncertain unlabelled utterance', () => correcting.jumpToUncertain()),
    on(['e'], 'Edit text, time and speaker, or split', () => correcting.edit()),
    on(['j'], 'Join with the next utterance', () => correcting.join()),
    on(['i'], 'Insert an utterance', () => correcting.insert()),
    on(['Delete'], 'Delete the utterance', () => correcting.delete()),
    on(['s'], 'Start or stop assigning speakers by key', () => correcting.toggleSpeakerTools()),
    on(['Mod+z'], 'Undo', () => correcting.travel('undo')),
    on(['Mod+Shift+z', 'Mod+y'], 'Redo', () => correcting.travel('redo')),
  ];
}

/** These take over from the keys that step through all utterances. */
export function filterShortcuts(filter: Filter): Shortcut[] {
  return [
    on(['ArrowDown'], 'Next listed utterance', () => filter.step(1)),
    on(['ArrowUp'], 'Previous listed utterance', () => filter.step(-1)),
  ];
}
