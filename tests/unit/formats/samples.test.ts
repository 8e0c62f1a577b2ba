import { describe, expect, it } from 'vitest';
import { EXPECTED, read, said, sample, type Said } from './read';

const UNPUNCTUATED = 'youtube_auto_unpunctuated.en.vtt';
const NAMES = Object.keys(EXPECTED).filter((name) => name !== UNPUNCTUATED);
const expected = (name: string): Said[] =>
  EXPECTED[name]!.map(({ speaker, start, text }) => [speaker, start, text]);

const SAVED_AS: Record<string, (text: string) => Uint8Array> = {
  'UTF-8 with a mark and CRLF': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'CR line ends': (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'UTF-16 LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 BE without a mark': (text) => Buffer.from(text, 'utf16le').swap16(),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
  'blank lines around it': (text) => Buffer.from(`\n\n${text}\n\n`),
};

describe('the samples', () => {
  it.each(NAMES)('%s gives the expected utterances', async (name) => {
    expect(await said(sample(name))).toEqual(expected(name));
  });

  it.each(Object.keys(SAVED_AS))('read the same as %s', async (way) => {
    for (const name of NAMES.filter((one) => !/\.(docx|xlsx)$/.test(one))) {
      const text = sample(name).toString().replace('\ufeff', '').replaceAll('\r\n', '\n');
      expect(await said(SAVED_AS[way]!(text)), name).toEqual(expected(name));
    }
  });

  it('give every word of unpunctuated rolling captions once, cut at the pauses', async () => {
    const texts = (await said(sample(UNPUNCTUATED))).map(([, , text]) => text);
    const wanted = EXPECTED[UNPUNCTUATED]!.map(({ text }) => text);
    expect(texts.join(' ')).toBe(wanted.join(' '));
    expect(texts.slice(0, 4)).toEqual(wanted.slice(0, 4));
  });

  it('warn only where the clock needs it', async () => {
    const warned: Record<string, unknown> = {};
    for (const name of NAMES) {
      const { warnings, games } = await read(sample(name));
      if (warnings.length > 0) warned[name] = [games[0]!.clock, ...warnings];
    }
    expect(warned).toEqual({
      'google_meet.txt': ['estimated', expect.stringContaining('estimates')],
      'zoom_meeting_saved_closed_caption.txt': ['time-of-day', expect.stringContaining('video offset')],
    });
  });

  it('report the lines that they leave out', async () => {
    expect((await read(sample('otter.txt'))).leftOut).toEqual([
      { line: 19, text: 'Transcribed by https://otter.ai', reason: 'A note by the transcription tool' },
    ]);
    expect((await read(sample('srt_dashes.srt'))).leftOut).toEqual([
      { line: 21, text: '(laughter)', reason: 'A sound, not speech' },
    ]);
    expect((await read(sample('excel.xlsx'))).leftOut).toMatchObject([
      { line: 1, text: 'Werewolf night, table 2' },
    ]);
    expect((await read(sample('teams.vtt'))).leftOut).toEqual([]);
  });

  it('take labels from ELAN’s coding tier', async () => {
    const { utterances } = (await read(sample('elan.eaf'))).games[0]!;
    expect(utterances.map(({ labels }) => labels)).toEqual([null, null, ['Accusation'], null, null, null]);
  });

  it.each([
    ['UTF-16 LE without a mark', Buffer.from('A: 5€', 'utf16le'), '5€', []],
    ['UTF-16 BE', Buffer.from('\ufeffA: 我是', 'utf16le').swap16(), '我是', []],
    [
      'UTF-8 with a stray byte',
      Buffer.from('A: Zo\xc3\xab \xff \xc3\xa9', 'latin1'),
      'Zoë \ufffd é',
      ['damaged'],
    ],
    [
      'marked UTF-8 with a stray byte',
      Buffer.from('\xef\xbb\xbfA: Zo\xeb!', 'latin1'),
      'Zo\ufffd!',
      ['damaged'],
    ],
    ['UTF-8 that was saved damaged', Buffer.from('A: Zo\ufffd!'), 'Zo\ufffd!', ['damaged']],
    ['another 8-bit encoding', Buffer.from('A: \xc8\xe2\xe0\xed', 'latin1'), 'Èâàí', ['Windows-1252']],
  ])('read a very short file in %s', async (_, bytes, text, warned) => {
    const { games, warnings } = await read(bytes, { pasted: true });
    expect(games[0]!.utterances).toMatchObject([{ speaker: 'A', text }]);
    expect(warnings).toEqual(warned.map((words) => expect.stringContaining(words)));
  });

  it('read Windows-1252’s curly quotes', async () => {
    expect(await said(Buffer.from('Zo\xeb: \x93I\x92m the Seer\x85\x94', 'latin1'))).toEqual([
      ['Zoë', null, '“I’m the Seer…”'],
    ]);
  });
});
