import { shortcut, type Needs } from '../session';

export function bindShortcuts(
  { keys, library, navigation, playback }: Needs<'keys' | 'library' | 'navigation' | 'playback'>,
  listKeys: () => void,
): void {
  keys.add(
    shortcut([' '], 'Play or pause', () => playback.toggle()),
    shortcut(['ArrowRight', 'ArrowDown', 'PageDown'], 'Next utterance', () => playback.step(1)),
    shortcut(['ArrowLeft', 'ArrowUp', 'PageUp'], 'Previous utterance', () => playback.step(-1)),
    shortcut(
      ['p'],
      'Present, or stop presenting',
      () => (navigation.view = navigation.view === 'present' || !library.current ? 'game' : 'present'),
    ),
    shortcut(['?'], 'List the keys', listKeys),
  );
}
