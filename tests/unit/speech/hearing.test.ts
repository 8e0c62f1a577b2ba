import { describe, expect, test } from 'vitest';
import { analysisOf, asCertain, withPredictions } from '../../../src/analysis/analyse';
import { reword } from '../../../src/analysis/edits/utterances';
import { alignWords } from '../../../src/analysis/hearing/align-words';
import { introducedName, suggestNames } from '../../../src/analysis/hearing/names';
import { sortByVoice, withSorting } from '../../../src/analysis/hearing/speakers';
import { fitted, transcribed } from '../../../src/cli/hearing';
import { exportAs } from '../../../src/formats/exports';
import { readTranscript } from '../../../src/formats/transcripts/read-transcript';
import type { Game, Utterance } from '../../../src/game/game';
import { perStrategy } from '../../../src/game/strategy';
import { textOf } from '../../../src/speech/passage';
import { passage, ROUND, said } from '../../support/speech';

const [passages, hearing] = [[passage(0, 90, ROUND)], { model: 'made-up' }];
const DAY = ROUND.slice(4);
const initials = ({ utterances }: Game) =>
  utterances.map(({ speaker }) => speaker?.replace('Voice ', '')[0]).join('');

describe('a transcribed game', () => {
  const { game } = transcribed('friday.wav', passages, hearing);

  test('has its voices as players, the narrator apart, and the day marked', () => {
    expect(initials(game)).toBe('N1NN12123231321');
    expect(game.players.map(({ name }) => name)).toEqual(['Voice 1', 'Voice 2', 'Voice 3']);
    expect(game.hearing?.dayBegins).toBe(10.9);
    expect(game.utterances[5]).toMatchObject({ recognised: true, doubtful: ['seer'], start: 17.2 });
  });

  test('has as many voices as it is told', () => {
    expect(transcribed('a.wav', passages, { ...hearing, speakers: 2 }).game.players).toHaveLength(2);
  });

  test('gets a name for whoever answers to it', () => {
    expect(Object.fromEntries(suggestNames(game))).toEqual({ 'Voice 2': 'Juno', 'Voice 3': 'Oskar' });
  });

  test('says which of the given names it could only deal out', () => {
    const named = transcribed('a.wav', passages, { ...hearing, names: ['Oskar', 'Maren', 'Juno'] });
    expect(initials(named.game)).toBe('NMNNMJMJOJOMOJM');
    expect(named.warnings).toEqual([expect.stringContaining('which voice is Maren:')]);
  });

  test('at the microphone, knows those who introduce themselves', () => {
    const sentences = [said(0, 0, "Hi, I'm Maren."), said(1, 2, 'My name is Juno.'), ...DAY.slice(0, 4)];
    const heard = transcribed('a.wav', [passage(0, 90, sentences)], hearing).game;
    expect(initials(withSorting(heard, sortByVoice(heard, sentences, { live: true })))).toBe('MJMJMJ');
    expect(["I'm Seer.", "I'm Maren's partner.", "I'm sure."].map(introducedName)).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  test.each([
    ['Beth', ['Anna', 'Ben'], 'Ben'],
    ['Beth', ['Anna', 'Ben', 'Bea'], 'Beth'],
    ['Andy', ['Anna', 'Ben'], 'Andy'],
    ['Juno', ['Anna', 'Ben'], 'Juno'],
  ])('takes an introduction as %s, among %j, for %s', (name, names, meant) => {
    const sentences = [said(0, 0, "Hi, I'm Anna."), said(1, 2, `My name is ${name}.`), ...DAY.slice(0, 4)];
    const heard = { ...transcribed('a.wav', [passage(0, 90, sentences)], hearing).game };
    heard.hearing = { ...hearing, names };
    expect(withSorting(heard, sortByVoice(heard, sentences, { live: true })).utterances[1]!.speaker).toBe(
      meant,
    );
  });

  test.each(['analysis', 'csv', 'dataset', 'webvtt', 'elan'] as const)(
    'stays marked through %s, but for a corrected line',
    async (format) => {
      const corrected = reword(game, game.utterances[1]!.id, { text: 'Stop it.' });
      const model = { id: 'm', sha256: '', mode: 'base' as const, thresholds: perStrategy(() => 0.5) };
      const analysis = analysisOf(model, [
        withPredictions(
          corrected,
          corrected.utterances.map(() => asCertain([])),
        ),
      ]);
      const { extension, content } = await exportAs(format, analysis);
      const { games, leftOut } = await readTranscript(`a.${extension}`, Buffer.from(content));
      expect(games[0]!.utterances.map(({ recognised }) => recognised ?? false)).toEqual(
        ROUND.map((_, at) => at !== 1),
      );
      expect([games[0]!.utterances[0]!.text, leftOut]).toEqual(['Everyone, close your eyes.', []]);
    },
  );
});

describe('fitting', () => {
  const transcript = (change: (line: Utterance, at: number) => Partial<Utterance>): Game => ({
    title: 'Friday',
    players: [],
    utterances: DAY.map((one, at) => {
      const line = {
        id: String(at),
        speaker: 'Somebody',
        start: one.start,
        end: null,
        text: textOf(one),
        labels: null,
      };
      return { ...line, ...change(line, at) };
    }),
  });
  const fit = (game: Game) => fitted(game, passages, hearing).game;

  test('finds an offset, and changes nothing else', () => {
    const shifted = transcript(({ start }) => ({ start: start! + 600 }));
    expect(fit(shifted)).toEqual({ ...shifted, videoOffsets: [-600] });
  });

  test('finds it from stamps in whole seconds', () => {
    expect(
      Math.abs(fit(transcript(({ start }) => ({ start: Math.floor(start!) - 13 }))).videoOffsets![0]! - 13),
    ).toBeLessThan(0.3);
  });

  test('finds each part', () => {
    expect(fit(transcript(({ start }, at) => ({ start: start! - (at < 7 ? 3 : 49) }))).videoOffsets).toEqual([
      3, 49,
    ]);
  });

  test('times every line, in order, even one that was not heard', () => {
    const untimed = transcript((_, at) => ({ start: null, ...(at === 4 && { text: 'Pfft.' }) }));
    const starts = fit(untimed).utterances.map(({ start }) => start!);
    expect(starts.toSpliced(4, 1)).toEqual(DAY.map(({ start }) => start).toSpliced(4, 1));
    expect(starts).toEqual(starts.toSorted((one, other) => one - other));
  });

  test('gives captions voices, and fills a gap with a player who is known', () => {
    expect(initials(fit(transcript(() => ({ speaker: null }))))).toBe('12123231321');
    const names = [...'MJMJOJOMOJM'];
    expect(initials(fit(transcript((_, at) => ({ speaker: at === 8 ? null : names[at] }))))).toBe(
      names.join(''),
    );
  });

  test('refuses another game, and times that run at another speed', () => {
    expect(() => fit(transcript((_, at) => ({ text: `I was the robber and I took card ${at}.` })))).toThrow(
      /does not seem to belong/,
    );
    expect(() => fit(transcript(({ start }) => ({ start: start! * 2 })))).toThrow(/no one offset/);
  });

  test('aligns two hours of words', () => {
    const written = Array.from({ length: 20_000 }, (_, at) => `w${(at * at) % 9973}x${at % 7}`);
    const pairs = alignWords(
      written,
      written.filter((_, at) => at % 10 !== 0),
    );
    expect(pairs).toHaveLength(18_000);
    expect(pairs.at(-1)).toEqual([19_999, 17_999]);
  });
});

test('the mark in a table is read in any case and spacing', async () => {
  const table = 'Speaker, Text, Recognised By A Model \nMaren, I am the seer., YES\nTobin, Are you?, no\n';
  const { games } = await readTranscript('a.csv', Buffer.from(table));
  expect(games[0]!.utterances.map(({ recognised }) => recognised)).toEqual([true, undefined]);
});
