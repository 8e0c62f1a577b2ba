import { STRATEGIES } from '../../game/strategy';
import { shortcut, type Shortcut } from '../../session';
import type { Correcting } from './correcting.svelte';
import type { Filter } from './filter.svelte';

export const SPEAKER_KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];

function labelShortcuts(correcting: Correcting): Shortcut[] {
  return [
    ...STRATEGIES.map((strategy, index) =>
      shortcut([String(index + 1)], `Label: ${strategy}`, () => correcting.toggleLabel(strategy)),
    ),
    shortcut(['0'], 'Label: No Strategy; again to leave it unlabelled', () => correcting.toggleNoStrategy()),
  ];
}

function speakerShortcuts(correcting: Correcting): Shortcut[] {
  return [
    shortcut(SPEAKER_KEYS, 'Give the utterance to that speaker, and go on', (key) => {
      const name = correcting.names[SPEAKER_KEYS.indexOf(key)];
      if (name === undefined) correcting.message = `There is no speaker ${key} yet. Press N to name one.`;
      else correcting.assignSpeaker(name);
    }),
    shortcut(['0'], 'Leave the speaker unknown, and go on', () => correcting.assignSpeaker(null)),
  ];
}

function lineShortcuts(correcting: Correcting): Shortcut[] {
  return [
    ...(correcting.tools === 'speakers' ? speakerShortcuts : labelShortcuts)(correcting),
    shortcut(['a'], 'Accept the prediction as your labels', () => correcting.accept()),
    shortcut(['u'], 'Go to the most uncertain unlabelled utterance', () => correcting.jumpToUncertain()),
    shortcut(['e'], 'Edit text, time and speaker, or split', () => correcting.edit()),
    shortcut(['j'], 'Join with the next utterance', () => correcting.join()),
    shortcut(['i'], 'Insert an utterance', () => correcting.insert()),
    shortcut(['Delete'], 'Delete the utterance', () => correcting.delete()),
    shortcut(['s'], 'Start or stop assigning speakers by key', () => correcting.toggleSpeakerTools()),
  ];
}

export function correctingShortcuts(correcting: Correcting): Shortcut[] {
  // Among the moves, a stray letter or Delete must not change the utterance itself.
  const isOnMoves = correcting.tools === 'moves';
  return [
    ...(isOnMoves ? [] : lineShortcuts(correcting)),
    shortcut(
      ['m'],
      isOnMoves
        ? 'Stop correcting moves'
        : 'Correct moves. Then 1 to 6 add one, C changes, Delete removes, 0 is none and R restores the model’s',
      () => correcting.toggleMoveTools(),
    ),
    shortcut(['Mod+z'], 'Undo', () => correcting.travel('undo')),
    shortcut(['Mod+Shift+z', 'Mod+y'], 'Redo', () => correcting.travel('redo')),
  ];
}

/** These take over from the keys that step through all utterances. */
export function filterShortcuts(filter: Filter): Shortcut[] {
  return [
    shortcut(['ArrowDown'], 'Next listed utterance', () => filter.step(1)),
    shortcut(['ArrowUp'], 'Previous listed utterance', () => filter.step(-1)),
  ];
}
