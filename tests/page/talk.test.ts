import { flushSync } from 'svelte';
import { describe, expect, it, vi } from 'vitest';
import { Bookmarks } from '../../src/features/present/bookmarks.svelte';
import { FINDINGS } from '../../src/features/present/findings';
import { Material } from '../../src/features/present/material.svelte';
import { examplesOf } from '../../src/features/present/picks';
import { Tour } from '../../src/features/present/tour.svelte';
import { forecastAfter, forecastIf, mostMovedCandidate } from '../../src/features/present/what-if';
import type { VideoStage } from '../../src/features/video';
import { TurningPointState, VoteState } from '../../src/features/votes';
import type { Game } from '../../src/game/game';
import { perStrategy } from '../../src/game/strategy';
import { OpenGame, shortcut, type Predictor } from '../../src/session';
import { termsOf } from '../../src/votes/forecast';
import { PAPER_FEATURES } from '../../src/votes/paper/tally';
import { madeUp, move, type Line } from '../support/vote-games';
import { openTab } from './support/tab.svelte';

const NAMES = ['Maren', 'Tobin', 'Juno', 'Priya'];
const urges = (speaker: string, target: string): Line => [
  speaker,
  `Let us all vote for ${target}.`,
  'Call for Action',
  move('vote', target),
];
const chat = (count: number): Line[] => Array.from({ length: count }, () => ['Juno', 'Hm.']);
/** Tobin is suspected first, and Priya is turned on from line 6. The ending is lines 12 to 14. */
const LINES: Line[] = [
  ['Maren', 'I was the seer, honestly.', 'Identity Declaration'],
  urges('Priya', 'Tobin'),
  ...chat(4),
  ...['Maren', 'Tobin', 'Juno'].map((name) => urges(name, 'Priya')),
  ...chat(3),
  ['Maren', 'I saw her card, and it was a wolf.', 'Evidence'],
  ...chat(2),
];
const { game: UNVOTED, predictions } = madeUp(NAMES, LINES);
const VOTED: Game = {
  ...UNVOTED,
  players: UNVOTED.players.map((one) => ({ ...one, votedFor: one.name === 'Priya' ? 'Tobin' : 'Priya' })),
};

const predictor: Predictor = {
  source: () => ({ id: 'given', name: 'given', thresholds: perStrategy(() => 0.5) }),
  probabilitiesOf: () => predictions.map(({ probabilities }) => probabilities),
  movesOf: () => predictions.map(({ moves }) => ({ moves })),
  complete: () => Promise.resolve(),
};
const video = { stage: { lane: { busy: false } } } as VideoStage;

/** Without a game, it is a reload. */
async function openTalk(game?: Game) {
  const tab = await openTab(
    ({ registry }) => (registry.add({ predictors: { base: predictor, context: predictor } }), {}),
  );
  if (game) {
    tab.library.add([new OpenGame(game)]);
    tab.navigation.view = 'present';
  }
  const [votes, bookmarks] = [new VoteState(tab), new Bookmarks(tab)];
  const turningPoints = new TurningPointState({ ...tab, votes });
  const tour = new Tour(tab, new Material({ ...tab, bookmarks, turningPoints, video, votes }));
  await tab.settle();
  await tab.until(() => tour.material.turns !== null);
  return {
    ...tab,
    bookmarks,
    tour,
    votes,
    sections: () => [...new Set(tour.steps.map(({ section }) => section))],
  };
}

describe('the tour', () => {
  it('does not begin with a playhead that was left in the ending', async () => {
    const { playback, tour } = await openTalk(VOTED);
    playback.select(5);
    tour.leaveEnding();
    expect(playback.index).toBe(5);
    playback.select(13);
    tour.leaveEnding();
    expect(playback.time).toBe(0);
  });

  it('drops what a game cannot give', async () => {
    const reveals = ({ tour }: { tour: Tour }) => tour.steps.filter(({ section }) => section === 'reveal');
    expect(reveals(await openTalk(VOTED))).toHaveLength(2);
    expect(reveals(await openTalk(UNVOTED))).toHaveLength(1);
    const utterances = UNVOTED.utterances.map((line) => ({ ...line, speaker: null }));
    const { sections } = await openTalk({ title: 'Nobody', players: [], utterances });
    expect(sections().join(' ')).toBe('title strategies dataset model gains findings audience limits code');
  });

  it('keeps the ending back: its examples, the turn that decides it, and bookmarks in it', async () => {
    const { bookmarks, sections, tour, votes } = await openTalk(VOTED);
    expect(tour.material.examples).toMatchObject({ 'Identity Declaration': 0, Evidence: undefined });
    expect(forecastAfter(votes, 9)!.chances[3]!.chance).toBeGreaterThan(0.6);
    const turns = tour.material.turns!.map(({ utterance }) => utterance);
    expect(turns).toContain(1);
    expect(turns).not.toContain(8);
    for (const line of [12, 3]) bookmarks.toggle(line);
    expect(sections().join(' ')).toContain('turns bookmarks guess reveal lateBookmarks');
  });

  it('takes no example that a person has labelled otherwise', () => {
    const utterances = UNVOTED.utterances.map((line, index) =>
      index === 1 ? { ...line, labels: [] } : line,
    );
    expect(examplesOf(UNVOTED, predictions)['Call for Action']).toBe(1);
    expect(examplesOf({ ...UNVOTED, utterances }, predictions)['Call for Action']).toBe(6);
  });

  it('goes back, not on to the reveal, when its step drops out', async () => {
    const { bookmarks, tour } = await openTalk(VOTED);
    bookmarks.toggle(3);
    tour.skipped.toggle('guess');
    tour.go({ section: 'bookmarks', part: 0 });
    bookmarks.toggle(3);
    expect(tour.step.section).toBe('turns');
  });

  it('has its step, plan and bookmarks after a reload, and begins again with another game', async () => {
    const first = await openTalk(VOTED);
    first.bookmarks.toggle(3);
    first.tour.skipped.toggle('guess');
    first.tour.go({ section: 'bookmarks', part: 0 });
    first.close();
    const { bookmarks, library, navigation, tour } = await openTalk();
    expect([navigation.view, tour.step.section, bookmarks.lines]).toEqual(['present', 'bookmarks', [3]]);
    expect(library.current!.corrected).toBe(false);
    tour.advance(1);
    expect(tour.step).toEqual({ section: 'reveal', part: 0 });
    await navigation.showGame(new OpenGame(UNVOTED));
    expect([navigation.view, tour.step.section, bookmarks.lines]).toEqual(['present', 'title', []]);
  });

  it('gives way to the moment that a link names, but not to one that the speaker had reached', async () => {
    const { navigation, playback, tour } = await openTalk(VOTED);
    playback.select(4);
    expect(tour.byLine).toBe(false);
    await navigation.showGame(new OpenGame(UNVOTED), 'present');
    expect(tour.byLine).toBe(false);
    playback.goTo({ time: 4 });
    expect(tour.byLine).toBe(true);
  });

  it('does so for a link that follows another', async () => {
    const { navigation, playback, tour } = await openTalk();
    await navigation.showGame(new OpenGame(VOTED));
    await navigation.showGame(new OpenGame(UNVOTED), 'present');
    playback.goTo({ time: 4 });
    expect(tour.byLine).toBe(true);
  });

  it('shows no final vote on going line by line', async () => {
    const { tour, votes } = await openTalk(VOTED);
    tour.toggleLines();
    expect(votes.heard).toBe(1);
  });
});

it('a supposed sentence moves the votes as a real one would, and changes nothing', async () => {
  const { library, votes } = await openTalk(VOTED);
  const supposed = { line: VOTED.utterances[6]!, prediction: predictions[6]! };
  for (const model of ['paper', 'full'] as const) {
    votes.model = model;
    const before = forecastAfter(votes, 6)!;
    expect(forecastIf(votes, 6, supposed)).toEqual(forecastAfter(votes, 7));
    expect(forecastAfter(votes, 6)).toEqual(before);
    expect(forecastAfter(votes, 7)).not.toEqual(before);
  }
  expect(mostMovedCandidate(forecastAfter(votes, 6)!, forecastAfter(votes, 7)!, 0)).toBe(3);
  expect(library.current!.game).toBe(VOTED);
});

it.each([
  [{ 'candidate: Defense': 1, 'voter: Defense': 0.5, 'candidate: Evidence': -1 }, [true, true]],
  [{ 'candidate: Defense': 1, 'voter: Defense': 2, 'candidate: Evidence': -1 }, [false, true]],
  [{ 'candidate: Defense': 1, 'candidate: Evidence': -1, 'candidate: Accusation': -2 }, [true, false]],
  [{ 'voter: Evidence': -1 }, [false, false]],
])('the paper’s findings are judged by the weights: %o', (byFeature, verdicts) => {
  const terms = termsOf(PAPER_FEATURES, { intercept: 0, byFeature });
  expect(FINDINGS.map((judge) => judge(terms).holds)).toEqual(verdicts);
});

it('a reload keeps the playhead, and a new visit does not', async () => {
  const first = await openTalk(VOTED);
  first.navigation.view = 'game';
  first.playback.select(5);
  first.close();
  const second = await openTalk();
  expect([second.navigation.view, second.playback.index]).toEqual(['game', 5]);
  second.close();
  sessionStorage.clear();
  expect((await openTalk()).playback.place).toEqual({});
});

it('a line that is played alone stops on itself', async () => {
  const { playback } = await openTalk(VOTED);
  vi.useFakeTimers();
  playback.playLine(3);
  vi.advanceTimersByTime(1000);
  const wasPlaying = playback.playing;
  vi.advanceTimersByTime(5000);
  vi.useRealTimers();
  expect([wasPlaying, playback.playing, playback.index]).toEqual([true, false, 3]);
});

it('a slider keeps its arrows and no other key', async () => {
  const { keys } = await openTab();
  const pressed: string[] = [];
  keys.add(shortcut([' ', 'b', 'ArrowRight'], '', (key) => pressed.push(key)));
  const slider = Object.assign(document.createElement('input'), { type: 'range' });
  slider.addEventListener('keydown', (event) => keys.handle(event));
  for (const key of [' ', 'ArrowRight', 'b']) slider.dispatchEvent(new KeyboardEvent('keydown', { key }));
  flushSync();
  expect(pressed).toEqual([' ', 'b']);
});

it('a notice from before the talk is no news in it, and is still there afterwards', async () => {
  const { notices } = await openTab();
  notices.show('reading', 'warning', 'Two lines were skipped.');
  notices.age();
  expect(notices.news).toBeUndefined();
  notices.show('microphone', 'error', 'It was refused.');
  expect([notices.news?.key, notices.all.length]).toEqual(['microphone', 2]);
});
