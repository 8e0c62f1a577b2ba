import { LensError, messageOf } from '../game/errors';
import recorderUrl from './microphone.worklet.ts?worker&url';

const REFUSALS: Partial<Record<string, string>> = {
  NotAllowedError:
    'The microphone was refused. Allow it for this site, beside the address bar, and try again.',
  NotFoundError: 'No microphone was found. Plug one in, and try again.',
  NotReadableError: 'The microphone cannot be read. Another program may be using it.',
};

/** Browsers tune these for one caller, and so blur the voices around a table. */
const UNPROCESSED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

/** Hands over mono sound at `rate` until `signal` is aborted. Resolves once it is on, with a promise of its ending. */
export async function openMicrophone(
  rate: number,
  signal: AbortSignal,
  onSound: (sound: Float32Array) => void,
): Promise<{ ended: Promise<'stopped' | 'lost'> }> {
  if (!navigator.mediaDevices)
    throw new LensError('Browsers offer the microphone only to a site on https or localhost.');
  const stream = await navigator.mediaDevices.getUserMedia({ audio: UNPROCESSED }).catch((cause: Error) => {
    throw new LensError(REFUSALS[cause.name] ?? `The microphone cannot be opened (${messageOf(cause)}).`, {
      cause,
    });
  });
  const context = new AudioContext({ sampleRate: rate });
  const close = (): void => {
    for (const track of stream.getTracks()) track.stop();
    void context.close();
  };
  try {
    await context.audioWorklet.addModule(recorderUrl);
    signal.throwIfAborted();
    const recorder = new AudioWorkletNode(context, 'recorder', {
      numberOfOutputs: 0,
      channelCount: 1,
      channelCountMode: 'explicit',
    });
    recorder.port.onmessage = ({ data }: MessageEvent<Float32Array>) =>
      void (signal.aborted || onSound(data));
    context.createMediaStreamSource(stream).connect(recorder);
  } catch (error) {
    close();
    throw error;
  }
  const ended = new Promise<'stopped' | 'lost'>((resolve) => {
    signal.addEventListener('abort', () => resolve('stopped'));
    stream.getTracks()[0]?.addEventListener('ended', () => resolve('lost'));
  });
  return { ended: ended.finally(close) };
}
