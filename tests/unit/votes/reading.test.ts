import { describe, expect, it } from 'vitest';
import type { Game } from '../../../src/game/game';
import { CueReader, type CueKind } from '../../../src/votes/full/cues';
import { NameFinder } from '../../../src/votes/full/names';
import { readStatements } from '../../../src/votes/full/statements';
import { gameOf, type Line } from '../../support/vote-games';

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
    const marks = new NameFinder(names).mark(text).match(/(?<=@)\d+/g) ?? [];
    expect(marks.map(Number)).toEqual(expected);
  });
});

describe('statements', () => {
  it.each([
    ['I’m going to vote for Ada.', 'intent 0'],
    ["Let's just kill Ada.", 'urge 0'],
    ["Please don't vote for me.", 'spare me'],
    ["Ada's definitely a werewolf.", 'wolf 0'],
    ["I don't think she is the wolf.", 'notWolf third'],
    ["I'm not a werewolf, but Bruno is a werewolf.", 'notWolf me; wolf 1'],
    ['I started as a werewolf.', 'wasWolf me'],
    ['Are we sure Ada is a werewolf?', 'wolf 0 unsure'],
    ["You're lying.", 'doubt you'],
    ["I don't believe Bruno.", 'doubt 1'],
    ['Bruno is telling the truth.', 'trust 1'],
    ['I was the trouble maker and I switched Ada with Bruno.', 'role me troublemaker; swap 0 1'],
    ['I stole from Bruno.', 'swap me 1'],
    ["I didn't rob Bruno.", ''],
    ['We all vote to the left.', 'voteLeft me'],
    ['Point to your right.', 'voteRight me'],
    ['Vote right now, ten seconds left.', ''],
  ])('%s', (text, expected) => {
    const { statements } = readStatements(new NameFinder(['Ada', 'Bruno']).mark(text));
    const read = statements
      .filter(({ act }) => act !== 'mention')
      .map(({ act, about, other, role, strength }) =>
        [act, about, other, role, strength < 1 ? 'unsure' : undefined]
          .filter((part) => part !== undefined)
          .join(' '),
      );
    expect(read.join('; ')).toBe(expected);
  });
});

describe('cues', () => {
  const NAMES = ['Ada', 'Bruno', 'Cleo', 'Dev'];

  /** The pairs that have any of a kind left, as "source>target". */
  function pairsWith(kind: CueKind, lines: Line[], more: Partial<Game> = {}) {
    const totals = new Map<string, number>();
    for (const cue of new CueReader({ ...gameOf(NAMES, lines), ...more }).readTo(Infinity).cues) {
      const pair = `${NAMES[cue.source]}>${NAMES[cue.target]}`;
      if (cue.kind === kind) totals.set(pair, (totals.get(pair) ?? 0) + cue.amount);
    }
    return [...totals].flatMap(([pair, total]) => (total > 0 ? [pair] : [])).sort();
  }

  it('takes "you" as whoever is called, or else who spoke before and who replies', () => {
    const around = (text: string): Line[] => [
      ['Bruno', 'Hm.'],
      ['Ada', text],
      ['Cleo', 'No!'],
    ];
    expect(pairsWith('wolf', around("Dev, you're a werewolf."))).toEqual(['Ada>Dev']);
    expect(pairsWith('wolf', around("You're a werewolf."))).toEqual(['Ada>Bruno', 'Ada>Cleo']);
  });

  it('takes "she" as the player last named', () => {
    expect(
      pairsWith('wolf', [
        ['Bruno', 'What about Cleo?'],
        ['Ada', "She's a werewolf."],
      ]),
    ).toEqual(['Ada>Cleo']);
  });

  it('keeps only a voter’s last intent', () => {
    const lines: Line[] = [
      ['Ada', "I'm voting for Dev."],
      ['Bruno', 'Vote Dev.'],
      ['Ada', "No, I'll vote for Cleo."],
    ];
    expect(pairsWith('lastIntent', lines)).toEqual(['Ada>Cleo', 'Bruno>Dev']);
  });

  it('finds claims that conflict', () => {
    const claim = (role: string): Line[] => [
      ['Ada', `I'm the ${role}.`],
      ['Dev', `I was a ${role}.`],
    ];
    expect(pairsWith('rivalClaim', claim('seer'))).toEqual(['Ada>Dev', 'Dev>Ada']);
    expect(pairsWith('rivalClaim', claim('villager'))).toEqual([]);
  });

  it('follows a werewolf card through a swap, told in either order', () => {
    const lines: Line[] = [
      ['Ada', 'I swapped Bruno and Cleo.'],
      ['Bruno', 'I was a werewolf.'],
    ];
    expect(pairsWith('handedWolf', lines)).toEqual(['Bruno>Cleo']);
    expect(pairsWith('handedWolf', lines.toReversed())).toEqual(['Bruno>Cleo']);
  });

  it('reads "vote left" only where the seating is known', () => {
    const lines: Line[] = [['Ada', "Let's vote left."]];
    expect(pairsWith('voteLeft', lines)).toEqual([]);
    expect(pairsWith('voteLeft', lines, { seated: true })).toEqual([
      'Ada>Bruno',
      'Bruno>Cleo',
      'Cleo>Dev',
      'Dev>Ada',
    ]);
  });

  it('does not listen to a narrator', () => {
    expect(
      new CueReader(
        gameOf(NAMES, [
          ['Narrator', 'Vote for Ada.'],
          [null, 'Kill Ada.'],
        ]),
      ).readTo(2).cues,
    ).toEqual([]);
  });
});
