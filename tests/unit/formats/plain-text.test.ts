import { describe, expect, it } from 'vitest';
import { read, said, type Said } from './read';

const TURNS = [
  ['Ada', '00:03', 'I am the Seer.'],
  ['Ben Ode', '00:08', 'Look: we vote at 10:30'],
  ['Ada', '01:04', 'Here’s the thing: no.'],
] as const;
const TIMED: Said[] = TURNS.map(([name, , text], index) => [name, [3, 8, 64][index]!, text]);

const LAYOUTS = [
  'NAME (TIME): TEXT',
  'NAME(TIME):TEXT',
  'NAME (00:TIME):\nTEXT\n',
  'NAME (TIME)\nTEXT\n',
  'NAME (TIME) TEXT',
  'NAME: (TIME)\nTEXT\n',
  'NAME: [00:TIME] TEXT',
  'NAME:\tTIME\tTEXT',
  'NAME:    TIME    TEXT',
  'NAME [TIME]: TEXT',
  'NAME  TIME  \nTEXT\n',
  'NAME   TIME   TEXT',
  'NAME TIME\nTEXT\n',
  'NAME TIME: TEXT',
  'NAME - TIME\nTEXT',
  'NAME | TIME\nTEXT\n',
  'NAME\nTIME\nTEXT\n',
  'TIME\nNAME\nTEXT\n',
  'TIME NAME\nTEXT\n',
  'TIME\nNAME: TEXT\n',
  'TIME NAME: TEXT',
  '00:TIME,000 NAME: TEXT',
  'TIME - NAME: TEXT',
  'TIME\tNAME: TEXT',
  '[TIME] NAME: TEXT',
  '[00:TIME.00] - NAME\nTEXT\n',
  '[TIME.000 --> 02:00.000]  NAME: TEXT',
  '00:TIME:00 - 00:02:00:00\nNAME\nTEXT\n',
  '[NAME] 00:TIME\nTEXT\n',
  '[NAME TIME] TEXT',
  '00:TIME\t From  NAME  to  Everyone : TEXT',
  '**NAME** (TIME): TEXT',
  '[TIME] **NAME:** TEXT',
];

const written = (layout: string): string =>
  TURNS.map(([name, time, text]) =>
    layout.replace('NAME', name).replace('TIME', time).replace('TEXT', text),
  ).join('\n');

describe('text with names and times', () => {
  it.each(LAYOUTS)('reads %j', async (layout) => {
    expect(await said(written(layout))).toEqual(TIMED);
  });

  it.each(['NAME: TEXT', 'NAME:\tTEXT', 'NAME:\nTEXT\n', 'NAME\nTEXT\n', '[NAME]: TEXT', '- NAME: TEXT'])(
    'reads %j',
    async (layout) => {
      expect(await said(written(layout))).toEqual(TIMED.map(([name, , text]) => [name, null, text]));
    },
  );

  it.each([
    'ada (00:01):\nOne.\n\n(00:02)\nTwo.\n\n(00:03):\nThree.\n\n(00:04) Four.\n\nben (00:05):\nFive.',
    'ada: 00:01 One.\n00:02 Two.\n00:03 Three.\n00:04 Four.\nben: 00:05 Five.',
    'ada:\t00:01\tOne.\n\t00:02\tTwo.\n\t00:03\tThree.\n\t00:04\tFour.\nben:\t00:05\tFive.',
  ])('continues the last speaker after Rev’s bare times in %j', async (text) => {
    expect((await said(text)).map(([speaker, start]) => `${speaker} ${start}`)).toEqual([
      'ada 1',
      'ada 2',
      'ada 3',
      'ada 4',
      'ben 5',
    ]);
  });

  it('does not take speech with commas for a table', async () => {
    expect(await said('Ada: Wait, what, who, me\nBen: Yes, you, of course.')).toHaveLength(2);
  });

  it('reads a single line', async () => {
    expect(await said('Ada (6:07): Hello')).toEqual([['Ada', 367, 'Hello']]);
    expect(await said('Ada  0:07\nHello')).toEqual([['Ada', 7, 'Hello']]);
  });

  it('takes any display name', async () => {
    const names = [
      'wolf_king99',
      'ada',
      'Dr. J. van Dam',
      '王伟',
      'Will',
      'Me',
      'You',
      'Page',
      'Speaker 2',
      'Player One',
      'Ben’s iPad (2)',
      'Minh Do',
      '<img src=x onerror=alert(1)>',
    ];
    for (const layout of [
      'NAME (00:01): Yes.',
      'NAME: Yes.',
      'NAME  0:01\nYes.\n',
      '[NAME] 00:00:01\nYes.\n',
    ]) {
      const text = names.map((name) => layout.replace('NAME', name)).join('\n');
      expect(
        (await said(text)).map(([speaker]) => speaker),
        layout,
      ).toEqual(names);
    }
  });

  it('keeps file order when the clock restarts, and keeps ties', async () => {
    expect(
      (await said('A (75:00): One.\nB (00:01): Two.\nB (00:01): Three.')).map(([, start]) => start),
    ).toEqual([4500, 1, 1]);
  });

  it('does not take speech for a header', async () => {
    const text =
      'Ada  0:03\nBen: you are lying.\nWe start at 10:30\n10:30 is too late.\n\nBen  0:09\nNo.\n\n0:12\nWho, me?';
    expect(await said(text)).toEqual([
      ['Ada', 3, 'Ben: you are lying. We start at 10:30 10:30 is too late.'],
      ['Ben', 9, 'No.'],
      [null, 12, 'Who, me?'],
    ]);
  });

  it('reports front matter and headings', async () => {
    const otter = await read(
      'Game night\nFri, Mar 14, 2025 7:59PM • 1:10\nSUMMARY KEYWORDS\nseer, vote\nSPEAKERS\nAda, Ben\n\nAda  00:03\nHello.\n\nBen  00:05\nHi.',
    );
    expect(otter.leftOut.map(({ line }) => line)).toEqual([1, 2, 3, 4, 5, 6]);
    const typed = await read(
      'Date: 14 March\nPlayers: Ada, Ben\n\nAda: Hello.\nBen: Hi, and\ngood luck.\n\nRound 2\n(they shuffle, laughing)\nAda: Again.',
    );
    expect(typed.games[0]!.utterances.map(({ text }) => text)).toEqual([
      'Hello.',
      'Hi, and good luck.',
      'Again.',
    ]);
    expect(typed.leftOut.map(({ line }) => line)).toEqual([1, 2, 8, 9]);
  });

  it('says when it joins a line that might stand alone', async () => {
    const { warnings } = await read('Ada (00:01): Hello.\nWho said this?\nBen (00:04): Hi.');
    expect(warnings).toEqual([expect.stringMatching(/^Line 2: .*utterance before/)]);
  });

  it('keeps an utterance with an impossible time, and names the line', async () => {
    const { games, warnings } = await read('Ada (00:01): One.\nBen (00:7x): Two.\nAda (00:99): Three.');
    expect(games[0]!.utterances.map(({ speaker, start }) => [speaker, start])).toEqual([
      ['Ada', 1],
      ['Ben', null],
      ['Ada', null],
    ]);
    expect(warnings).toEqual([
      'Line 2: “00:7x” is not a time, so the utterance has none. The same goes for 1 more line.',
    ]);
  });

  it('reads Meet with attendees, no first stamp, and a paragraph that runs over a stamp', async () => {
    const text =
      'abc-defg-hij (2025-03-14 19:59 GMT+1) - Transcript\nAttendees\nAda, ben ode\nTranscript\nAda: Hello.\nben ode: I was\n00:05:00\nthe Seer.\n00:10:00\n00:15:00\nAda: No.\nMeeting ended after 00:15:10 👋';
    expect(await said(text)).toEqual([
      ['Ada', 0, 'Hello.'],
      ['ben ode', 0, 'I was'],
      ['ben ode', 300, 'the Seer.'],
      ['Ada', 900, 'No.'],
    ]);
  });

  it('counts times of day from the first line, over midnight', async () => {
    expect((await said('[Ada] 23:59:58\nOne.\n\n[Ben] 00:00:03\nTwo.')).map(([, start]) => start)).toEqual([
      0, 5,
    ]);
    expect(
      (await said('[11:59:58 AM] Ada: One.\n[12:00:03 PM] Ben: Two.')).map(([, start]) => start),
    ).toEqual([0, 5]);
  });

  it('joins the lines of a transcript copied from YouTube', async () => {
    expect(await said('0:03\nI was the Seer, and I\n0:05\nsaw it all.\n0:08\nReally?')).toEqual([
      [null, 3, 'I was the Seer, and I saw it all.'],
      [null, 8, 'Really?'],
    ]);
  });

  it('drops sound tags and keeps asides', async () => {
    const [[, , text]] = (await said(
      'Ada: (laughs) He is [inaudible 00:01:04]. I think (and I mean it) it is -5 <b>now</b>. *sighs*',
    )) as [Said];
    expect(text).toBe('He is. I think (and I mean it) it is -5 <b>now</b>.');
  });

  it('leaves narrators out of the players', async () => {
    const { games } = await read('Narrator: Wake up.\nAda: Yes.\nBen: No.');
    expect(games[0]!.players.map(({ name }) => name)).toEqual(['Ada', 'Ben']);
  });
});

describe('text without names or times', () => {
  it('is one utterance a line, with a warning', async () => {
    const { games, warnings } = await read(
      'I was the Seer, you know.\nReally?\nYes, really.\nWell, well, well.',
    );
    expect(games[0]!.utterances).toHaveLength(4);
    expect(warnings).toEqual([expect.stringContaining('No speakers or times')]);
  });

  it('is refused when it is short or is not prose, unless it was pasted', async () => {
    await expect(read('Buy milk')).rejects.toThrow(/^game, line 1: “Buy milk” has no speaker and no time/);
    await expect(read('a = 1\nb = 2\nc = 3\nd = 4')).rejects.toThrow(/line 1/);
    expect(await said('I am the Seer', { pasted: true })).toEqual([[null, null, 'I am the Seer']]);
  });
});
