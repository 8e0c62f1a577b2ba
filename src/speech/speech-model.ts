import { mean } from 'd3';
import type { BackendChoice } from '../runtime/backend';
import { assertClose, Engine, type Sessions } from '../runtime/engine';
import type { ModelEvents } from '../runtime/model-client';
import { readModelFiles, type ModelSource } from '../runtime/model-source';
import { loadTokenizer, type Tokenizer } from '../runtime/tokenizer';
import { findActivity, levelsOf, talkersOf, type Activity } from './activity';
import { passageEnd, pauseWithin, type WindowKind } from './cuts';
import { knownAnswerOf } from './known-answer';
import { SAMPLE_RATE, speechSeconds, TICKS_PER_SECOND, type Passage, type Span, type Word } from './passage';
import { sentencesOf, spanOf } from './sentences';
import type { SpeechManifest } from './speech-manifest';
import { voicePrintOf } from './voices/voice-prints';
import { recognise } from './words/recognise';
import type { WhisperGraph } from './words/token-tree';

/** Seconds of speech: with less, Whisper is not asked, its language is not trusted, and it has not stopped early. */
const LEAST_SPEECH = { toHear: 0.3, toTellLanguage: 3, toHearAgain: 3 };
const SURE = { ofLanguage: 0.7, ofNoSpeech: 0.6, ofWords: 0.5 };

type Graph = WhisperGraph | 'segmenter' | 'voices';

/** At most one of Whisper's windows, from `start` seconds into a recording. */
export interface SoundWindow {
  sound: Float32Array;
  start: number;
  kind: WindowKind;
}

/** The segmenter, Whisper and the voice encoder, which together turn sound into passages. */
export class SpeechModel {
  private constructor(
    readonly manifest: SpeechManifest,
    private readonly engine: Engine<Graph>,
    private readonly tokenizer: Tokenizer,
  ) {}

  static async load(
    source: ModelSource,
    manifest: SpeechManifest,
    choice: BackendChoice,
    events: ModelEvents = {},
  ): Promise<SpeechModel> {
    const { tokenizer, ...graphs } = await readModelFiles(source, manifest.files, events.onDownload);
    const { values, tolerance } = manifest.knownAnswer;
    const engine = await Engine.open<Graph>({
      graphs,
      choice,
      // On a GPU these would wait for a read-back at every token or frame. The encoder has one a window.
      onProcessor: ['decoder', 'vocabulary', 'segmenter', 'voices'],
      onBackend: events.onBackend,
      checkKnownAnswer: async (sessions) =>
        assertClose(await knownAnswerOf(sessions, manifest.whisper), values, tolerance),
    });
    return new SpeechModel(manifest, engine, loadTokenizer(tokenizer));
  }

  /** The passage that the window begins with. `names` are the players', to listen for. */
  listen({ sound, start, kind }: SoundWindow, names: readonly string[]): Promise<Passage | null> {
    return this.engine.run(async (sessions) => {
      const [activity, levels] = [
        await findActivity(sound, sessions, this.manifest.segmenter),
        levelsOf(sound),
      ];
      const talkers = talkersOf(activity);
      const ticksTo = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);
      const speechIn = (span: Span): number =>
        speechSeconds({ talkers: talkers.subarray(ticksTo(span.start), ticksTo(span.end)) });
      let end = passageEnd(sound.length / SAMPLE_RATE, kind, activity, levels);
      if (end === null) return null;
      const speech = speechIn({ start: 0, end });
      const { said, foreign } = await this.#hear(
        sound.subarray(0, end * SAMPLE_RATE),
        speech,
        names,
        activity,
        sessions,
      );
      // Whisper sometimes stops half way. What it left begins the next passage.
      const reached = said.at(-1)?.at(-1)?.end;
      if (reached && speechIn({ start: reached, end }) >= LEAST_SPEECH.toHearAgain)
        end = pauseWithin({ start: reached + 0.1, end: reached + 0.5 }, activity, levels);

      const placed = <Timed extends Span>(timed: Timed): Timed => ({
        ...timed,
        start: start + timed.start,
        end: start + timed.end,
      });
      const sentences = [];
      for (const words of said) {
        const voice = await voicePrintOf(spanOf(words), sound, sessions, this.manifest.voices);
        sentences.push({ ...placed(spanOf(words)), words: words.map(placed), voice });
      }
      return {
        ...placed({ start: 0, end }),
        sentences,
        levels: levels.slice(0, ticksTo(end)),
        talkers: talkers.slice(0, ticksTo(end)),
        foreign,
      };
    });
  }

  dispose(): Promise<void> {
    return this.engine.dispose();
  }

  async #hear(
    sound: Float32Array,
    speech: number,
    names: readonly string[],
    activity: Activity,
    sessions: Sessions<Graph>,
  ): Promise<{ said: Word[][]; foreign: string | null }> {
    if (speech < LEAST_SPEECH.toHear) return { said: [], foreign: null };
    const { manifest, tokenizer } = this;
    const { words, noSpeech, language } = await recognise(
      sound,
      activity.speech.subarray(0, (sound.length / SAMPLE_RATE) * TICKS_PER_SECOND),
      names,
      { sessions, manifest, tokenizer },
    );
    const isGuesswork = (mean(words, ({ confidence }) => confidence) ?? 0) < SURE.ofWords;
    if (noSpeech > SURE.ofNoSpeech && isGuesswork) return { said: [], foreign: null };
    const isForeign =
      language.code !== manifest.language &&
      language.probability > SURE.ofLanguage &&
      speech >= LEAST_SPEECH.toTellLanguage;
    return isForeign
      ? { said: [], foreign: language.code }
      : { said: sentencesOf(words, activity), foreign: null };
  }
}
