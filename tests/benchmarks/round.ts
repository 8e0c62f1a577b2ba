import type { Page } from '@playwright/test';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Backend } from '../../src/runtime/backend';
import { useTinyModels } from '../browser/models';
import { countReadBacks } from '../support/read-backs';
import type { StaticHost } from '../support/static-host';
import { tokensWithContext } from './bert-graph';
import { median, quantile, sum } from './statistics';
import { drop, finished, inNewTab, longestTask, measures } from './tab';
import { makeGame, makeSound, makeVideo, type MadeGame, type Size } from './typical-game';

const PASSES_PER_UTTERANCE = 6;
const UTTERANCES_TIMED = 5;
const SENTENCES_TYPED = 11;
const PLAYBACK_SECONDS = 8;
const FRAMES_SCROLLED = 120;

export interface Setup {
  host: StaticHost;
  /** Of the first release, if a row compares with it. */
  released?: StaticHost;
  backend: Backend;
  /** Where generated games and videos are kept. */
  folder: string;
  typical: Size;
}

function once<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let result: Promise<Result> | undefined;
  return () => (result ??= work());
}

async function textStage(page: Page) {
  const calls = await measures(page, 'text-call');
  const milliseconds = Math.max(...calls.map((call) => call.startTime + call.duration)) - calls[0]!.startTime;
  return { milliseconds, inOnnx: sum(calls.map(({ detail }) => detail.onnxMilliseconds!)) };
}

/** From the input event to the frame after the labels are in the page. */
function timeTyping(page: Page, sentence: string): Promise<number> {
  return page
    .getByRole('textbox', { name: 'Try a sentence' })
    .evaluate(async (input: HTMLInputElement, text) => {
      const output = input.parentElement!.querySelector('output')!;
      const answered = new Promise((resolve) =>
        new MutationObserver(() => output.ariaBusy === 'false' && resolve(null)).observe(output, {
          attributes: true,
        }),
      );
      const began = performance.now();
      input.value = text;
      input.dispatchEvent(new Event('input', { bubbles: true }));
      await answered;
      await new Promise(requestAnimationFrame);
      return performance.now() - began;
    }, sentence);
}

function frameTimesWhileScrolling(page: Page): Promise<number[]> {
  return page.getByRole('group', { name: 'Utterances' }).evaluate(async (list, frames) => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times.length <= frames) {
      list.scrollTop += 40;
      times.push(await new Promise(requestAnimationFrame));
    }
    if (list.scrollTop === 0) throw new Error('The transcript did not scroll.');
    return times.slice(1).map((time, index) => time - times[index]!);
  }, FRAMES_SCROLLED);
}

const gzippedSizes = new Map<string, number>();

/** One measurement of everything. Each visit is made at most once, and only if a row asks for it. */
export class Round {
  readonly game: MadeGame;

  constructor(private readonly setup: Setup) {
    this.game = makeGame(setup.folder, setup.typical);
  }

  readonly text = once(() =>
    this.#analyse([this.game.transcript], async (page, peakMemory) => {
      const figures = { ...(await textStage(page)), memory: await peakMemory() };
      const typing: number[] = [];
      for (const text of this.game.texts.slice(0, SENTENCES_TYPED))
        typing.push(await timeTyping(page, `Listen: ${text}`));
      return { ...figures, typing: median(typing) };
    }),
  );

  readonly tenTimesText = once(() =>
    this.#analyse([this.#scaledGame(10).transcript], async (page, peakMemory) => ({
      ...(await textStage(page)),
      memory: await peakMemory(),
      frame: quantile(await frameTimesWhileScrolling(page), 0.95),
    })),
  );

  readonly paperRecipe = once(() =>
    this.#withBaselines(async (page) => {
      const { texts } = this.game;
      const all = texts.map((_, index) => tokensWithContext(texts, index));
      const lengths = Array.from({ length: UTTERANCES_TIMED }, (_, place) =>
        Math.round(quantile(all, (place + 0.5) / UTTERANCES_TIMED)),
      );
      const input = { backend: this.setup.backend, lengths };
      const times = await page.evaluate(
        ({ backend, lengths }) => window.baselines.bertPasses(backend, lengths),
        input,
      );
      return (sum(times) / times.length) * PASSES_PER_UTTERANCE * texts.length;
    }),
  );

  readonly video = once(() => this.#videoStage(this.game, this.#video(10)));
  readonly releasedVideo = once(() => this.#videoStage(this.game, this.#video(10), this.setup.released));
  readonly readBacks = once(() => this.#readBacks(this.setup.host));
  readonly releasedReadBacks = once(() => this.#readBacks(this.setup.released!));
  readonly tenthOfVideo = once(() => this.#videoStage(this.#scaledGame(0.1), this.#video(1)));

  readonly speech = once(() => this.#transcribe(10));
  readonly tenthOfSpeech = once(() => this.#transcribe(1));

  readonly videoParts = once(() =>
    this.#withBaselines(async (page) => {
      await page.locator('input').setInputFiles(this.#video(10));
      const input = { backend: this.setup.backend, transcript: readFileSync(this.game.transcript, 'utf8') };
      return page.evaluate(
        ({ backend, transcript }) => window.baselines.videoParts(backend, transcript),
        input,
      );
    }),
  );

  /** Plays the video from the first prediction on, while the rest of the analysis runs. */
  readonly playback = once(() =>
    inNewTab(this.#address(), async (page) => {
      await drop(page, [this.game.transcript, this.#video(10)]);
      await page.waitForFunction(
        () => window.observed.measures.some(({ name }) => name === 'text-call'),
        null,
        { polling: 200 },
      );
      const quality = await page.evaluate(async (seconds) => {
        const video = document.querySelector('video')!;
        await video.play();
        await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
        const { droppedVideoFrames, totalVideoFrames } = video.getVideoPlaybackQuality();
        return { dropped: droppedVideoFrames, frames: totalVideoFrames };
      }, PLAYBACK_SECONDS);
      return { ...quality, longestTask: await longestTask(page) };
    }),
  );

  /** Counted at the host, so that what the service worker stores counts too. */
  readonly transfer = once(() => {
    const { host } = this.setup;
    const files = [this.game.transcript, this.#video(10)];
    host.requests.length = 0;
    return inNewTab({ ...this.#address(), serviceWorker: true }, async (page) => {
      const painted = await page.waitForFunction(() => {
        const [paint] = performance.getEntriesByName('first-contentful-paint');
        return paint && document.querySelector('main button') && performance.timeOrigin + paint.startTime;
      });
      const firstScreen = Number(await painted.jsonValue());
      await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
      await drop(page, files);
      const predicted = await page.waitForFunction(() => {
        const call = window.observed.measures.find(({ name }) => name === 'text-call');
        return call && performance.timeOrigin + call.startTime + call.duration;
      });
      const firstPrediction = Number(await predicted.jsonValue());
      const before = (moment: number): string[] =>
        host.requests.filter(({ time }) => time <= moment).map(({ path }) => path);
      return {
        script: this.#gzipped(before(firstScreen).filter((path) => /\.m?js$/.test(path))),
        all: this.#gzipped(before(firstPrediction)),
      };
    });
  });

  #gzipped(paths: string[]): number {
    const files = paths.map((path) => join(this.setup.host.folder, path || 'index.html')).filter(existsSync);
    for (const file of files)
      if (!gzippedSizes.has(file)) gzippedSizes.set(file, gzipSync(readFileSync(file)).length);
    return sum(files.map((file) => gzippedSizes.get(file)!));
  }

  #scaledGame(factor: number): MadeGame {
    const { utterances, seconds } = this.setup.typical;
    return makeGame(this.setup.folder, {
      utterances: Math.ceil(utterances * factor),
      seconds: seconds * factor,
    });
  }

  /** From the first call to the speech worker to the last answer, with the text stage beside it. */
  #transcribe(times: number) {
    const { folder, typical, backend } = this.setup;
    const seconds = typical.seconds / 10;
    return inNewTab(this.#address(), async (page, peakMemory) => {
      const requested: string[] = [];
      page.on('request', (request) => requested.push(new URL(request.url()).pathname));
      await drop(page, [makeSound(folder, seconds, times)]);
      await page.getByRole('button', { name: 'Transcribe' }).click();
      await page.locator('.utterance').first().waitFor();
      await finished(page, backend);
      const calls = await measures(page, 'speech-call');
      const milliseconds = calls.at(-1)!.startTime + calls.at(-1)!.duration - calls[0]!.startTime;
      const files = [...new Set(requested)].filter((path) => path.includes('/models/speech/'));
      return {
        milliseconds,
        pace: milliseconds / 1000 / (seconds * times),
        memory: await peakMemory(),
        bytes: sum(files.map((path) => statSync(join(folder, 'site/models/speech', basename(path))).size)),
        longestTask: await longestTask(page),
      };
    });
  }

  #video(tenths: number): string {
    return makeVideo(this.setup.folder, this.setup.typical.seconds / 10, tenths);
  }

  #videoStage(game: MadeGame, video: string, { url } = this.setup.host) {
    return inNewTab({ ...this.#address(), url }, async (page, peakMemory) => {
      await drop(page, [game.transcript, video]);
      await finished(page, this.setup.backend);
      const passes = await measures(page, 'video-stage');
      return {
        milliseconds: sum(passes.map(({ duration, detail }) => duration - detail.starting!)),
        memory: await peakMemory(),
        longestTask: await longestTask(page),
      };
    });
  }

  /** The count does not depend on the models, so tiny ones stand in, which even a software adapter can run. */
  #readBacks({ url }: StaticHost) {
    return inNewTab({ url, backend: 'webgpu' }, async (page) => {
      await useTinyModels(page);
      const counts = await countReadBacks(page);
      await page.reload();
      await drop(page, [this.game.transcript, this.#video(10)]);
      await finished(page, 'webgpu');
      return counts();
    });
  }

  #address(path = '') {
    return { url: this.setup.host.url + path, backend: this.setup.backend };
  }

  #analyse<Result>(
    files: string[],
    then: (page: Page, peakMemory: () => Promise<number>) => Promise<Result>,
  ) {
    return inNewTab(this.#address(), async (page, peakMemory) => {
      await drop(page, files);
      await finished(page, this.setup.backend);
      return then(page, peakMemory);
    });
  }

  #withBaselines<Result>(work: (page: Page) => Promise<Result>): Promise<Result> {
    return inNewTab(this.#address('baselines/'), work);
  }
}
