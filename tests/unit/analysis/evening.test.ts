import { describe, expect, it } from 'vitest';
import { cutEvening } from '../../../src/analysis/evening/cut-evening';
import { suggestCuts } from '../../../src/analysis/evening/suggest-cuts';
import { splitInput, type SplitFlags } from '../../../src/cli/splitting';
import { layOutClock } from '../../../src/game/clock';
import type { Game, Utterance } from '../../../src/game/game';
import { smallEvening } from '../../support/evening';

const evening = smallEvening();
const changed = (change: (line: Utterance, index: number) => Partial<Utterance>, game = evening): Game => ({
  ...game,
  utterances: game.utterances.map((line, index) => ({ ...line, ...change(line, index) })),
});
const placesIn = (game: Game) => suggestCuts(game).map(({ at, isGame }) => (isGame ? at : `chatter ${at}`));
const inVideo = (game: Game) => {
  const { moments } = layOutClock(game);
  return game.utterances.map(({ id }, index) => [id, moments[index]!.videoTime]);
};
const restarting = changed(
  (_, index) => ({ start: (index % 7) * 10 }),
  smallEvening({ silence: 0, chatter: 0 }),
);

describe('cuts are suggested', () => {
  it('at long silences, around the chatter, and not at the silence of a night', () => {
    expect(placesIn(evening)).toEqual([0, 'chatter 7', 10, 'chatter 17', 20]);
    expect(suggestCuts(evening)[2]!.reason).toMatch(/^3:2\d of silence, a night begins$/);
    expect(placesIn({ ...evening, utterances: evening.utterances.slice(0, 7) })).toEqual([]);
  });

  it('by the words that open a night, without any times', () => {
    const untimed = changed(() => ({ start: null }), smallEvening({ silence: 0, chatter: 0 }));
    expect(placesIn(untimed)).toEqual([0, 7, 14]);
  });

  it('once for a narrated night, whatever is said between its orders', () => {
    const night = [
      'Close your eyes.',
      'Werewolves, find a werewolf.',
      'Is the seer up?',
      'Seer, close your eyes.',
      'Swap a card.',
      'Wake up.',
    ];
    const round = [...night, ...evening.utterances.slice(1, 7).map(({ text }) => text)];
    const utterances = [...round, ...round].map((text, index) => ({
      ...evening.utterances[0]!,
      id: String(index),
      start: index * 5,
      text,
    }));
    expect(placesIn({ ...evening, utterances })).toEqual([0, 12]);
  });

  it('where the clock restarts', () => {
    const wordless = changed(({ text }) => ({ text: text.replace('close your eyes', 'hello') }), restarting);
    expect(placesIn(wordless)).toEqual([0, 7, 14]);
  });
});

describe('a game cut from an evening', () => {
  it('has its own clock and players, and every line stays at its place in the recording', () => {
    const whole = { ...evening, videoOffsets: [12.5] };
    const games = cutEvening(whole, suggestCuts(whole));
    expect(
      games.map(({ title, players, utterances }) => [title, players.length, utterances[0]!.start]),
    ).toEqual([
      ['Friday, game 1', 3, 4],
      ['Friday, game 2', 2, 0],
      ['Friday, game 3', 3, 0],
    ]);
    expect(games.flatMap(inVideo)).toEqual(
      inVideo(whole).filter(([id]) => !String(id).startsWith('chatter')),
    );
  });

  it('keeps the offsets of restarted clocks, wherever it is cut', () => {
    const whole = { ...restarting, videoOffsets: [0, null, 900] };
    const games = cutEvening(
      whole,
      [0, 5, 12].map((at) => ({ at, isGame: true })),
    );
    expect(games.flatMap(inVideo)).toEqual(inVideo(whole));
  });

  it('takes the columns that hold throughout it, and its players’ roles', () => {
    const tagged = changed(({ id, speaker }) => ({
      columns: { condition: id < '1' ? 'face' : 'video', role: `${speaker} ${id[0]}`, word: id },
    }));
    const [, second] = cutEvening(tagged, suggestCuts(tagged));
    expect([second!.columns, second!.utterances[0]!.columns]).toEqual([
      { condition: 'video' },
      { word: '1/1' },
    ]);
    expect(second!.players.map(({ startRole }) => startRole)).toEqual(['Ada 1', 'Ben 1']);
  });
});

describe('the command line', () => {
  const split = (flags: SplitFlags, game = evening) =>
    splitInput({ path: 'f.vtt', games: [game], warnings: [] }, flags);
  const lengths = (flags: SplitFlags) => split(flags).games.map(({ utterances }) => utterances.length);

  it('warns of an evening, and cuts it when asked', () => {
    expect(split({})).toMatchObject({
      games: [evening],
      warnings: [expect.stringMatching(/3 games.*--split-games/)],
    });
    expect(lengths({ 'split-games': true })).toEqual([7, 7, 7]);
    expect(split({ 'split-games': true }).warnings[0]).toContain('leaves out 6 utterances');
  });

  it('cuts at given times, or keeps given stretches', () => {
    expect(lengths({ cuts: '8:00,16:00' })).toEqual([10, 10, 7]);
    expect(lengths({ cuts: '8:00-11:00, 960-1:00:00' })).toEqual([7, 7]);
  });

  it.each([
    ['soon', 'f.vtt: --cuts takes times'],
    ['9:00,8:00', 'in order'],
    ['2:00:00', 'from 2:00:00 would have no lines'],
  ])('refuses --cuts %s', (cuts, message) => {
    expect(() => split({ cuts })).toThrow(message);
  });

  it('warns of long turns, and splits them when asked', () => {
    const text = 'I was the Seer and I saw two cards. '.repeat(4).trim();
    const wordy = { ...evening, utterances: [{ ...evening.utterances[0]!, text }] };
    expect(split({}, wordy).warnings).toEqual([expect.stringMatching(/1 long turn.*--split-turns/)]);
    expect(split({ 'split-turns': true }, wordy)).toMatchObject({
      warnings: [],
      games: [{ utterances: { length: 4 } }],
    });
  });
});
