import { describe, expect, it } from 'vitest';
import { read, said } from './read';

const vtt = (...blocks: string[]): string => ['WEBVTT', ...blocks].join('\n\n');
const at = (second: number): string =>
  `00:00:${String(second).padStart(2, '0')}.000 --> 00:00:${String(second + 1).padStart(2, '0')}.000`;
const cues = (...texts: string[]): string => vtt(...texts.map((text, index) => `${at(index + 1)}\n${text}`));
const srt = (...texts: string[]): string =>
  texts.map((text, index) => `${index + 1}\n${at(index + 1).replaceAll('.', ',')}\n${text}\n`).join('\n');
const texts = async (content: string): Promise<string[]> => (await said(content)).map(([, , text]) => text);
const speakers = async (content: string): Promise<(string | null)[]> =>
  (await said(content)).map(([speaker]) => speaker);

describe('WebVTT', () => {
  it('skips the header, notes, styles and regions without remark', async () => {
    const text = `WEBVTT - a title\nKind: captions\n\nSTYLE\n::cue { color: red }\n\nREGION\nid:left\n\nNOTE one\ntwo\n\nintro\n00:01.000 --> 00:02.000 region:left line:0\nHello.\n\nNOTE\nlast`;
    expect(await read(text)).toMatchObject({
      leftOut: [],
      games: [{ utterances: [{ start: 1, end: 2, text: 'Hello.' }] }],
    });
  });

  it('strips markup, decodes entities, and keeps what only looks like markup', async () => {
    const marked =
      '<c.loud><b>A</b></c> &amp; <ruby>B<rt>bee</rt></ruby>&nbsp;&lt;i&gt; <00:00:01.500><lang en>1 < 2 &#x263A;.';
    expect(await texts(cues(marked))).toEqual(['A & B <i> 1 < 2 ☺.']);
  });

  it('splits a cue between its voices', async () => {
    expect(await said(cues('<v.first.loud Ada Li>Yes,\nI did.</v> <v Ben>Look: no.'))).toEqual([
      ['Ada Li', 1, 'Yes, I did.'],
      ['Ben', 1, 'Look: no.'],
    ]);
  });

  it('begins a cue at any timing line, and does not join cues that are shown together', async () => {
    expect(
      await texts(
        `WEBVTT\n${at(1)}\none\n  ${at(1).replaceAll(' ', '\t')}\ntwo\nid-->\n${at(1).replaceAll(' ', '')}\nthree`,
      ),
    ).toEqual(['one', 'two', 'three']);
  });

  it('leaves out, and reports, cues that a browser would skip', async () => {
    const broken = ['00:0:01.000', '00:00:01.00', '00:00:01', '00:00:60.000', '00:60:00.000', '00x00:01.000'];
    const { games, leftOut } = await read(
      vtt(`${at(1)}\ngood`, ...broken.map((stamp) => `${stamp} --> 00:00:02.000\nbad`), 'stray'),
    );
    expect(games[0]!.utterances.map(({ text }) => text)).toEqual(['good']);
    expect(leftOut.map(({ line }) => line)).toEqual([6, 9, 12, 15, 18, 21, 24]);
  });

  it('believes times that are only spelt wrongly', async () => {
    expect(
      (await said(vtt('0:01,5 --> 0:02\nOne.', '100:00:00.000 --> 100:00:01.000\nTwo.'))).map(
        ([, start]) => start,
      ),
    ).toEqual([1.5, 360_000]);
  });

  it('refuses a file without a readable cue, by line', async () => {
    await expect(read('WEBVTT\n')).rejects.toThrow('game: This WebVTT file has no cues.');
    await expect(read(vtt('1\nsoon --> later\nHello'))).rejects.toThrow(
      /^game, line 4: “soon --> later” is not a pair of times/,
    );
  });

  it('puts cues in order of time, and joins a Teams utterance around an interruption', async () => {
    const text = vtt(
      `a/9-0\n${at(2)}\n<v Ben>No.</v>`,
      `a/7-0\n${at(1)}\n<v Ada>I saw it.</v>`,
      `a/7-1\n${at(3)}\n<v Ada>Truly.</v>`,
    );
    expect(await said(text)).toEqual([
      ['Ada', 1, 'I saw it. Truly.'],
      ['Ben', 2, 'No.'],
    ]);
  });

  it('reads Zoom’s names in any letter case, and leaves a cue without one unnamed', async () => {
    expect(
      await speakers(cues('ada: Yes.', 'Who?', 'Ben (he/him): No.', '+1 555 0100: Hm.', 'ada: So.')),
    ).toEqual(['ada', null, 'Ben (he/him)', '+1 555 0100', 'ada']);
  });

  it('reads Webex’s names from the cue ids', async () => {
    expect(await speakers(vtt(`1 "Ada Li" (123)\n${at(1)}\nHello.`))).toEqual(['Ada Li']);
  });

  it('keeps a line that really is said twice', async () => {
    expect(await texts(cues('No.', 'No.', 'No.'))).toEqual(['No.', 'No.', 'No.']);
    expect(await texts(cues(' \nNo.', 'No.\n ', 'No.\nNo.', 'No.\n ', 'No.\nYes.'))).toEqual([
      'No.',
      'No.',
      'Yes.',
    ]);
  });

  it('shows Whisper’s highlighted words once', async () => {
    expect(await texts(cues('<u>I</u> did.', 'I <u>did.</u>', '<u>Why</u> so?', 'Why <u>so?</u>'))).toEqual([
      'I did.',
      'Why so?',
    ]);
  });

  it('does not run unpunctuated captions together', async () => {
    expect(await texts(cues('i was the seer', 'really', 'yes'))).toHaveLength(3);
  });
});

describe('SRT', () => {
  it.each([
    ['no numbers', '00:00:01,000 --> 00:00:02,000\nOne.\n\n00:00:03,500 --> 00:00:04,000\nTwo.'],
    ['no blank lines', '1\n00:00:01,000 --> 00:00:02,000\nOne.\n2\n00:00:03,500 --> 00:00:04,000\nTwo.'],
    [
      'too many blank lines',
      '\n1\n\n00:00:01,000 --> 00:00:02,000\n\nOne.\n\n\n2\n\n00:00:03,500 --> 00:00:04,000\n\nTwo.\n\n3\n',
    ],
    ['odd times', '7\n0:00:01 -> 0:00:02\nOne.\n\n9\n00:00:3.5-->00:00:04:000 X1:20 X2:50 Y1:3 Y2:4\nTwo.'],
    [
      'styling',
      srt('{\\an8}<font color="#fff"><I>One.</I></font>') +
        '\n2\n00:00:03,500 --> 00:00:04,000\n♪ {b}Two.{/b} ♪',
    ],
  ])('reads a file with %s', async (_, text) => {
    expect(await said(text)).toEqual([
      [null, 1, 'One.'],
      [null, 3.5, 'Two.'],
    ]);
  });

  it('keeps numbers, arrows and angle brackets that are text', async () => {
    expect(await texts(srt('Count:\n\nthree.', '42', 'Go --> there, <Ada>.', '7'))).toEqual([
      'Count: three.',
      '42 Go --> there, <Ada>.',
      '7',
    ]);
  });

  it('reports a cue with a broken time, and reads the rest', async () => {
    const { games, leftOut } = await read(
      srt('One.', 'Two.', 'Three.').replace('00:00:02,000 -->', '00:00:0x,000 -->'),
    );
    expect(games[0]!.utterances.map(({ text }) => text)).toEqual(['One.', 'Three.']);
    expect(leftOut).toMatchObject([{ line: 6, text: expect.stringContaining('Two.') }]);
  });

  it('finds names in the usual ways', async () => {
    const text = srt(
      'ADA: Yes.',
      '- [Ben] No.\n- CY (whispering): Hm.',
      '>> Ada: So?',
      '[SPEAKER_01]: Right.',
      '[Door slams] Oh.',
      'Listen: no.',
    );
    expect(await speakers(text)).toEqual(['ADA', 'Ben', 'CY', 'Ada', 'SPEAKER_01', null, null]);
  });

  it('takes no lone word before a colon for a name', async () => {
    expect(await speakers(srt('Night falls.', 'Werewolves: wake up.', 'Go on.'))).toEqual([null, null, null]);
  });

  it('carries a speaker on where names mark only the changes, and says so', async () => {
    const text = srt('Ada: I saw it.', 'All of it.', 'Ben: No.', '- Yes.');
    expect(await speakers(text)).toEqual(['Ada', 'Ada', 'Ben', null]);
    expect((await read(text)).warnings).toEqual([expect.stringMatching(/^Line 6: /)]);
  });

  it('joins a sentence across cues, but not across a long pause or a speaker', async () => {
    expect(await texts(srt('I think...', '...it was', 'Ben.', 'Ada: But I', 'Ben: you what?'))).toEqual([
      'I think it was Ben.',
      'But I',
      'you what?',
    ]);
    expect(await texts(vtt(`${at(1)}\nYes. And`, `${at(40)}\nWhat now?`))).toHaveLength(2);
  });
});

describe('speech recognisers’ JSON', () => {
  it.each([
    ['WhisperX with NaN', '{"segments":[{"start":1.5,"end":2,"text":" Yes, NaN.","words":[{"score":NaN}]}]}'],
    ['a bare list of segments', '[{"start":1.5,"end":2,"text":"Yes, NaN.","avg_logprob":-0.2}]'],
    ['whisper.cpp', '{"transcription":[{"offsets":{"from":1500,"to":2000},"text":" Yes, NaN."}]}'],
    ['Transformers', '{"text":"","chunks":[{"timestamp":[1.5,null],"text":" Yes, NaN."}]}'],
    ['YouTube', '{"events":[{"tStartMs":1500,"segs":[{"utf8":"Yes,"},{"utf8":" NaN."}]}]}'],
    ['AssemblyAI’s milliseconds', '{"utterances":[{"start":1500,"end":2900,"text":"Yes, NaN."}]}'],
  ])('reads %s', async (_, json) => {
    expect(await said(json)).toEqual([[null, 1.5, 'Yes, NaN.']]);
  });

  it('reads Rev’s monologues, and one object a line', async () => {
    const rev = {
      monologues: [{ speaker: 1, speaker_name: 'Ada', elements: [{ value: 'Yes', ts: 2 }, { value: '.' }] }],
    };
    expect(await said(JSON.stringify(rev))).toEqual([['Ada', 2, 'Yes.']]);
    expect(
      await said(
        '{"speaker":"Ada","time":"0:02","text":"Yes."}\n{"speaker":"Ben","time":"0:04","text":"No."}',
      ),
    ).toEqual([
      ['Ada', 2, 'Yes.'],
      ['Ben', 4, 'No.'],
    ]);
  });

  it.each([
    ['{\n"segments": [\n{"text": "a"},\n]}', 'line 4: This is not valid JSON: a comma comes before “]”.'],
    [
      '{\n"segments": [\n{"text": "a"}\n{"text": "b"}]',
      'line 4: This is not valid JSON: “{” does not belong here.',
    ],
    ['{\n"segments": [\n{"text": "a', 'line 3: The JSON ends too early'],
    ['{"name": "a package"}', 'This JSON holds no transcript'],
  ])('refuses %j', async (json, message) => {
    await expect(read(json)).rejects.toThrow(message);
  });
});
