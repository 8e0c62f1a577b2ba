import { describe, expect, it } from 'vitest';
import type { Game } from '../../../src/game/game';
import { NameFinder } from '../../../src/moves/names';
import { readNumberedMoves } from '../../../src/moves/numbered-moves';
import type { CueKind } from '../../../src/votes/full/cue-kinds';
import { CueReader } from '../../../src/votes/full/cues';
import { WordReader } from '../../../src/votes/full/words';
import { claim, gameOf, madeUp, move, type Line } from '../../support/vote-games';

const NAMES = ['Ada', 'Bruno', 'Cleo', 'Dev'];

describe('names', () => {
  it.each<[string[], string, number[]]>([
    [['Ada', 'Adam'], "Adam's lying, ADA. Madam!", [1, 0]],
    [['Mary Ann', 'Mary'], 'Mary Ann or Mary? Ann.', [0, 1, 0]],
    [['Ines Duarte', 'Ines Roth'], 'Ines is out. Roth is not.', [1]],
    [['Speaker 1', 'Speaker 10'], 'The speaker is Speaker 10, not speaker 1.', [1, 0]],
    [['C++', 'J. (guest)', 'a.*b'], 'C++ and J. (guest) saw a.*b, not axxb.', [0, 1, 2]],
    [['Zoë', 'José'], 'Zoe and JOSÉ and Zoë.', [0, 1, 0]],
    [['李雷', 'Ольга', 'مريم'], '我觉得李雷是狼人, ольга, مريم', [0, 1, 2]],
    [['Will', 'May'], 'Will you vote? I will. May I? It may be.', []],
    [['Will', 'May'], 'Will is lying. Will, you lie. I saw May. vote for will', [0, 0, 1, 0]],
    [['Hunter', 'Don'], "I'm the Hunter. Don't. Hunter is a hunter, Don.", [0, 1]],
    [['A', 'B', 'C'], 'I saw a wolf. A is lying, so vote B.', [0, 1]],
    [['Frederick', 'Katherine', 'Theodora'], 'The one is Fred, or Kate, or Catherine.', [0, 1, 1]],
    [['Christopher', 'Christina'], 'Chris did it.', []],
    [['Ada', 'Bruno'], 'Write to me @1 or @7.', []],
  ])('finds %j in %j', (names, text, expected) => {
    expect(new NameFinder(names).mentionsIn(text).map(({ player }) => player)).toEqual(expected);
  });
});

it.each([
  ['We all vote to the left.', 'left'],
  ['Let’s just go in a circle.', 'left'],
  ['Point to your right.', 'right'],
  ['Vote to the right.', 'right'],
  ['Don’t vote left.', null],
  ['Vote right now, ten seconds left.', null],
])('hears in “%s” a circle vote to the %s', (text, side) => {
  expect(new WordReader(gameOf(NAMES, [['Ada', text]])).readTo(1).lines[0]!.circle).toBe(side);
});

describe('cues', () => {
  /** What is left of a kind, by "source>target". */
  function totalsOf(kind: CueKind, lines: Line[], more: Partial<Game> = {}) {
    const { game, predictions } = madeUp(NAMES, lines, more);
    const totals = new Map<string, number>();
    for (const cue of new CueReader(new WordReader(game), predictions).readTo(Infinity).cues) {
      const pair = `${NAMES[cue.source]}>${NAMES[cue.target]}`;
      if (cue.kind === kind) totals.set(pair, (totals.get(pair) ?? 0) + cue.amount);
    }
    return Object.fromEntries([...totals].filter(([, total]) => total > 0));
  }

  it('keeps only a voter’s last vote, as far as it is sure', () => {
    const lines = (probability: number): Line[] => [
      ['Ada', 'Him.', move('vote', 'Dev')],
      ['Bruno', 'Him.', move('vote', 'Dev')],
      ['Ada', 'No, her.', { ...move('vote', 'Cleo'), probability }],
      ['Ada', 'Or him.', move('vote')],
    ];
    expect(totalsOf('lastVote', lines(1))).toEqual({ 'Ada>Cleo': 1, 'Bruno>Dev': 1 });
    expect(totalsOf('lastVote', lines(0.5))).toEqual({ 'Ada>Cleo': 0.25, 'Ada>Dev': 0.75, 'Bruno>Dev': 1 });
  });

  it('takes a person’s moves in place of all that the model read', () => {
    const lines: Line[] = [
      ['Ada', 'Bruno or Cleo.', move('accuse', 'Bruno'), { ...move('accuse', 'Cleo'), probability: 0.5 }],
    ];
    const utterances = [{ ...gameOf(NAMES, lines).utterances[0]!, givenMoves: [move('accuse', 'Dev')] }];
    expect(totalsOf('accuse', lines)).toEqual({ 'Ada>Bruno': 1, 'Ada>Cleo': 0.25 });
    expect(totalsOf('accuse', lines, { utterances })).toEqual({ 'Ada>Dev': 1 });
  });

  it('follows a werewolf card through a swap, told in either order and however often', () => {
    const lines: Line[] = [
      ['Ada', 'I swapped those two.', move('swap', 'Bruno', 'Cleo')],
      ['Bruno', 'I was a werewolf.', claim('Werewolf')],
    ];
    for (const told of [lines, lines.toReversed(), [...lines, ...lines]])
      expect(totalsOf('handedWolf', told)).toEqual({ 'Bruno>Cleo': 1 });
  });

  it('reads "vote left" only where the seating is known', () => {
    const lines: Line[] = [['Ada', "Let's vote left."]];
    expect(totalsOf('circle', lines)).toEqual({});
    expect(Object.keys(totalsOf('circle', lines, { seated: true }))).toEqual([
      'Ada>Bruno',
      'Bruno>Cleo',
      'Cleo>Dev',
      'Dev>Ada',
    ]);
  });

  it('does not listen to a narrator, nor to a move on someone who does not play', () => {
    const lines: Line[] = [
      ['Narrator', 'Vote for Ada.', move('vote', 'Ada')],
      [null, 'Kill Ada.', move('vote', 'Ada')],
      ['Ada', 'Kill the narrator.', move('vote', 'Narrator')],
    ];
    expect(totalsOf('vote', lines)).toEqual({});
  });
});

describe('held-out moves', () => {
  const games = [
    gameOf(NAMES, [
      ['Ada', 'One.'],
      ['Ada', 'Two.'],
    ]),
  ];
  const read = (...rows: string[]) =>
    readNumberedMoves(
      ['game,line,kind,player,second_player,role,probability,shown', ...rows].join('\r\n'),
      games,
    );

  it('get their names and roles back', () => {
    expect(read('0,1,0,-1,-1,2,1,1', '0,1,5,3,1,-1,1,1', '0,0,3,-1,-1,-1,0.25,0')).toEqual([
      [
        { moves: [], doubtfulMoves: [{ ...move('vote'), probability: 0.25 }] },
        { moves: [claim('Seer'), move('swap', 'Dev', 'Bruno')], doubtfulMoves: [] },
      ],
    ]);
  });

  it('are refused where they fit no line', () => {
    expect(() => read('0,2,0,-1,-1,2,1,1')).toThrow('fits no line');
  });
});
