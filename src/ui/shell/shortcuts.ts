import type { Lens } from '../state/lens.svelte';

export function bindShortcuts(lens: Lens, listKeys: () => void): void {
  const { playback } = lens;
  lens.keys.add(
    { keys: [' '], description: 'Play or pause', run: () => playback.toggle() },
    {
      keys: ['ArrowRight', 'ArrowDown', 'PageDown'],
      description: 'Next utterance',
      run: () => playback.step(1),
    },
    {
      keys: ['ArrowLeft', 'ArrowUp', 'PageUp'],
      description: 'Previous utterance',
      run: () => playback.step(-1),
    },
    {
      keys: ['p'],
      description: 'Present, or stop presenting',
      run: () => (lens.view = lens.view === 'present' || !lens.library.current ? 'game' : 'present'),
    },
    { keys: ['?'], description: 'List the keys', run: listKeys },
  );
}
