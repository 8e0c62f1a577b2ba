import type { Feature } from '../../session';
import type { SoundNeeds } from './ears.svelte';
import { Listening } from './listening.svelte';
import { Live } from './live.svelte';
import { sortAfterCorrections } from './re-sorting.svelte';

export { Listening };

export function soundFeature(needs: SoundNeeds): Feature<{ listening: Listening; live: Live }> {
  const listening = new Listening(needs);
  sortAfterCorrections(listening);
  const microphoneLight = () => import('./MicrophoneLight.svelte');
  const recognisedBadge = () => import('./RecognisedBadge.svelte');
  const hasWaveform = (): boolean => {
    const open = needs.library.current;
    return open !== null && open.clock.timed && listening.heard.passagesOf(open).length > 0;
  };
  return {
    state: { listening, live: new Live(listening) },
    model: listening.model,
    stores: () => listening.heard.storedItems(),
    parts: [
      { slot: 'header', load: () => import('./MicrophoneButton.svelte') },
      { slot: 'header', load: microphoneLight },
      { slot: 'insteadOfTranscript', load: () => import('./TranscribeOffer.svelte') },
      { slot: 'badges', load: recognisedBadge },
      { slot: 'warnings', load: () => import('./VoicesPanel.svelte') },
      { slot: 'underPlayer', order: -1, load: () => import('./SoundTools.svelte') },
      {
        slot: 'lanes',
        order: 2,
        tab: { title: 'Sound', when: hasWaveform },
        load: () => import('./WaveformLane.svelte'),
      },
      { slot: 'presenting', load: recognisedBadge },
      { slot: 'presenting', load: microphoneLight },
      { slot: 'settings', order: 0.5, load: () => import('./SpeechSettings.svelte') },
    ],
  };
}
