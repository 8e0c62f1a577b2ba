import { describe, expect, test } from 'vitest';
import type { Activity } from '../../../src/speech/activity';
import { passageEnd } from '../../../src/speech/cuts';
import { checkLanguage, passagesIn } from '../../../src/speech/listening';
import { SAMPLE_RATE, textOf } from '../../../src/speech/passage';
import { sentencesOf } from '../../../src/speech/sentences';
import type { SpeechManifest } from '../../../src/speech/speech-manifest';
import { passage, said } from '../../support/speech';

/** A letter for each half second: who speaks, or a dot for nobody. */
function activityOf(halves: string): Activity {
  const ticks = [...halves].flatMap((letter) => [...letter.repeat(5)]);
  const where = (letters: string) => Float32Array.from(ticks, (letter) => Number(letters.includes(letter)));
  return {
    speech: where('ab'),
    overlap: where(''),
    chunks: [{ first: 0, speakers: [where('a'), where('b')] }],
  };
}

describe('a passage ends', () => {
  const endOf = (halves: string, kind: 'full' | 'last' | 'growing') =>
    passageEnd(halves.length / 2, kind, activityOf(halves), new Uint8Array(halves.length * 5));

  test('in a late pause of a full window', () =>
    expect(endOf('aaa..aaaaaaaaaa..aaa', 'full')).toBeCloseTo(8.2, 0));
  test('before speech that follows a long silence', () =>
    expect(endOf('............aaaa', 'full')).toBeCloseTo(5.6, 0.5));
  test('with the recording', () => expect([endOf('.aaa', 'last'), endOf('..', 'last')]).toEqual([2, 1]));
  test('live, once the speaker pauses or has gone on too long', () => {
    expect([endOf('.aaa', 'growing'), endOf('..', 'growing'), endOf('.aaa.', 'growing')]).toEqual([
      null,
      null,
      2.2,
    ]);
    expect(endOf('a'.repeat(14), 'growing')).toBeGreaterThan(4);
  });
});

describe('sentences', () => {
  const heard = (text: string, halves: string) =>
    sentencesOf(said(0, 0, text).words, activityOf(halves)).map((words) => textOf({ words }));

  test('end at punctuation, and where another voice begins', () => {
    expect(heard('Mr. Lee left. Did he?', 'aaaa')).toEqual(['Mr. Lee left.', 'Did he?']);
    expect(heard('so who are you then I am not telling you', 'aaabbb')).toEqual([
      'So who are you then',
      'I am not telling you',
    ]);
  });

  test('are dropped where nobody speaks, or where they take no time', () => {
    expect(heard('I was there all night. Thanks for watching my show.', 'aaa...')).toEqual([
      'I was there all night.',
    ]);
    const collapsed = said(0, 0, 'I was the seer.').words.map((word) => ({ ...word, start: 1, end: 1 }));
    expect(sentencesOf(collapsed, activityOf('aaaa'))).toEqual([]);
  });

  test('lose a copy that begins in doubt, and keep a real repeat', () => {
    expect(heard('It was not me. It* was not me. Fine.', 'aaaaaa')).toEqual(['It was not me.', 'Fine.']);
    expect(heard('It was not me. It was not me.', 'aaaaaa')).toHaveLength(2);
  });

  test.each([
    ['two wear wolves, um, and a trouble maker', 'Two werewolves, and a troublemaker'],
    ['I was the see her.', 'I was the seer.'],
    ['I can see her, Robert.', 'I can see her, Robert.'],
    ["Alright, I'm gonna be the singer.", "All right, I'm going to be the seer."],
  ])('spell "%s" as the dataset would', (text, written) =>
    expect(heard(text, 'aaaaaaaa')).toEqual([written]),
  );
});

test('two hours pass through in windows of 30 s, and no sample is lost or heard twice', async () => {
  async function* slices() {
    for (let slice = 0; slice < 720; slice++) yield new Float32Array(10 * SAMPLE_RATE).fill(slice);
  }
  let [reached, longest] = [0, 0];
  const manifest = { whisper: { windowSeconds: 30 } } as SpeechManifest;
  const passages = passagesIn({ slices: slices(), start: 0 }, manifest, async ({ sound, start, kind }) => {
    expect(sound[1]).toBe(Math.floor(start / 10 + 1e-9));
    longest = Math.max(longest, sound.length / SAMPLE_RATE);
    return passage(start, start + (kind === 'last' ? sound.length / SAMPLE_RATE : 23.7), []);
  });
  for await (const { start, end } of passages) {
    expect(start).toBe(reached);
    reached = end;
  }
  expect([longest, Math.round(reached * SAMPLE_RATE)]).toEqual([30, 7200 * SAMPLE_RATE]);
});

test('a foreign recording is refused by its language, and a foreign stretch is reported', () => {
  expect(() => checkLanguage([passage(0, 25, [], 'de')], 'a.wav', 'en', false)).toThrow(
    /a\.wav sounds like German/,
  );
  expect(checkLanguage([passage(0, 25, []), passage(25, 33, [], 'fr')], 'a.wav', 'en', true)).toMatch(
    /^8 s .* French/,
  );
  expect(checkLanguage([passage(0, 25, [])], 'a.wav', 'en', true)).toBeNull();
});
