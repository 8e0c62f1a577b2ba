import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { read, said, saidIn, type Said } from './read';
import { clock, lines, NAMED, NUMBERED, saidBy, TURNS, UNNAMED, WORDS } from './round';

const file = (name: string) =>
  readFileSync(new URL(`../../fixtures/more-transcripts/${name}`, import.meta.url));
const EXPECTED: Record<string, { speaker: string | null; start: number | null; text: string }[]> = JSON.parse(
  String(file('expected.json')),
);
const short = (seconds: number) => `${Math.floor(seconds / 60)}:${clock(seconds).slice(-2)}`;
const spoken = (seconds: number) => `${Math.floor(seconds / 60)} minutes ${seconds % 60} seconds`;
const UNTIMED = NAMED.map(([name, , text]): Said => [name, null, text]);
const OF_A_DAY = NAMED.map(([name, start, text]): Said => [name, start! - 3, text]);
const ENDS = [9, 14, 64, 66];
const FROM_ZERO = NAMED.with(0, ['Ada', 0, TURNS[0]!.text]);

it.each(Object.keys(EXPECTED))('%s gives the expected utterances, and raises no doubt', async (name) => {
  const reading = await read(file(name));
  expect(saidIn(reading)).toEqual(EXPECTED[name]!.map(({ speaker, start, text }) => [speaker, start, text]));
  expect(reading.doubts).toEqual([]);
});

describe('text as tools write it', () => {
  it.each<[string, string, Said[]]>([
    [
      'Descript',
      lines(
        ({ name, start, text }) => `[${clock(start)}] **${name}:** ${text.replace(' ', ' [00:01:00] ')}\n`,
      ),
      NAMED,
    ],
    [
      'Word',
      `Audio file\ngame.wav\nTranscript\n${lines(({ id, start, text }) => `${clock(start)} Speaker ${id}\n${text}`)}`,
      NUMBERED,
    ],
    ['Fathom', lines(({ name, start, text }) => `@${short(start)} - ${name}\n  ${text}\n`), NAMED],
    [
      'TurboScribe',
      lines(({ id, start, text }) => `[Speaker ${id}] (${short(start)} - ${short(start + 2)})\n${text}\n`),
      NUMBERED,
    ],
    ['Transana', lines(({ name, start, text }) => `(${clock(start).slice(1)}.0) ${name}: ${text}`), NAMED],
    ['MAXQDA', lines(({ name, text }, at) => `${name}: ${text} [${clock(ENDS[at]!).slice(1)}.0]`), FROM_ZERO],
    [
      'f4, with numbers',
      lines(({ name, text }, at) => `${at + 1}  ${name}: ${text} #${clock(ENDS[at]!)}-0#\n`),
      FROM_ZERO,
    ],
    [
      'Gemini’s notes',
      lines(
        ({ name, start, text }) =>
          `### ${clock(start)} {#${clock(start)}}\n\n**${name}:** ${text.replace('!', '\\!')}\n`,
      ),
      NAMED,
    ],
    [
      'Zoom’s chat with dates',
      lines(
        ({ name, start, text }) =>
          `2025-03-14 ${clock(72_000 + start)} From ${name} to Everyone:\n\t${text}\n`,
      ),
      OF_A_DAY,
    ],
    [
      'Zoom’s chat in the cloud',
      lines(({ name, start, text }) => `${clock(start)}\t${name}:\t${text}`),
      NAMED,
    ],
    [
      'WhatsApp',
      lines(({ name, start, text }) => `[14/03/2025, ${clock(3600 + start)}] ${name}: ${text}`),
      OF_A_DAY,
    ],
    [
      'WhatsApp on Android',
      lines(({ name, start, text }) => `3/14/25, ${clock(3600 + start).slice(1)} PM - ${name}: ${text}`),
      OF_A_DAY,
    ],
    ['IRC', lines(({ name, start, text }) => `[${clock(72_000 + start)}] <${name}> ${text}`), OF_A_DAY],
    [
      'Teams’ pane with initials',
      lines(
        ({ name, start, text }, at) =>
          (at === 2 ? '' : `XY\n\n${name}\n${spoken(start)}${short(start)}\n`) +
          `${name} ${spoken(start)}\n${text}`,
      ),
      NAMED,
    ],
    [
      'whisper.cpp’s screen',
      lines(
        ({ id, start, text }) => `[${clock(start)}.000 --> ${clock(start + 2)}.000]  (speaker ${id}) ${text}`,
      ),
      saidBy(({ id }) => `speaker ${id}`),
    ],
    [
      'seconds after a name',
      lines(
        ({ id, start, end, text }) => `SPEAKER_0${id} [${start.toFixed(2)} - ${end.toFixed(2)}]: ${text}`,
      ),
      saidBy(({ id }) => `SPEAKER_0${id}`),
    ],
    ['seconds in brackets', lines(({ name, start, text }) => `[${start}s] ${name}: ${text}`), NAMED],
    [
      'a pair of seconds',
      lines(({ start, end, text }) => `(${start.toFixed(1)}, ${end.toFixed(2)}) ${text}`),
      UNNAMED,
    ],
    [
      'milliseconds',
      lines(({ name, start, end, text }) => `${start * 1000}ms - ${end * 1000}ms ${name}: ${text}`),
      NAMED,
    ],
    [
      'Audacity’s labels',
      lines(({ name, start, end, text }) => `${start.toFixed(6)}\t${end.toFixed(6)}\t${name}: ${text}`),
      NAMED,
    ],
    [
      'numbers and times',
      lines(({ name, start, text }, at) => `${at + 1}) [${short(start)}] ${name}: ${text}`),
      NAMED,
    ],
    ['numbers in a margin', lines(({ name, text }, at) => `0${at + 1}  ${name}:  ${text}`), UNTIMED],
    [
      'pyannote’s seconds',
      lines(
        ({ name, start, end, text }) => `start=${start.toFixed(1)}s stop=${end.toFixed(2)}s ${name}: ${text}`,
      ),
      NAMED,
    ],
    ['whole seconds', lines(({ name, start, text }) => `[${start} - ${start + 2}] ${name}: ${text}`), NAMED],
    [
      'minutes and seconds',
      lines(({ name, start, text }) => `${Math.floor(start / 60)}m${start % 60}s ${name}: ${text}`),
      NAMED,
    ],
    [
      'a clock with stops',
      lines(({ name, start, text }) => `[${clock(start).replaceAll(':', '.')}] ${name}: ${text}`),
      NAMED,
    ],
    [
      'cues in seconds',
      lines(({ start, end, text }) => `${start.toFixed(3)} --> ${end.toFixed(3)}\n${text}\n`),
      UNNAMED,
    ],
    [
      'cues with frames',
      lines(({ start, text }, at) => `${at + 1}\n${clock(start)};00 --> ${clock(start + 2)};10\n${text}\n`),
      UNNAMED,
    ],
    [
      'capitals in brackets',
      lines(({ name, start, text }) => `[${short(start)}] [${name.toUpperCase()}] ${text}`),
      saidBy(({ name }) => name.toUpperCase()),
    ],
    ['brackets on their own line', lines(({ name, text }) => `[${name}]\n${text}\n`), UNTIMED],
    [
      'stressed names',
      lines(
        ({ name, text }, at) => `${[`*${name}*:`, `__${name}:__`, `"${name}":`, `> ${name}:`][at]} ${text}`,
      ),
      UNTIMED,
    ],
    ['dashes after names', lines(({ name, text }) => `${name} – ${text}`), UNTIMED],
    [
      'a row for each word',
      `word,start,end,speaker\n${WORDS.map(({ text, start, end, id }) => `"${text}",${start},${end},${id}`).join('\n')}`,
      NUMBERED,
    ],
    [
      'a cue for each word',
      `WEBVTT\n\n${WORDS.map(({ name, text, start }) => `${clock(start)}${(start % 1).toFixed(3).slice(1)} --> ${clock(start + 1)}.000\n<v ${name}>${text}\n`).join('\n')}`,
      NAMED,
    ],
  ])('%s', async (_, text, expected) => {
    const reading = await read(text);
    expect([saidIn(reading), reading.doubts]).toEqual([expected, []]);
  });

  it('keeps numbers and seconds that are speech', async () => {
    const text =
      'Ada: Listen.\n3 of us have lied, I think, for\n1.5 - 2.5 rounds.\nBen: You have 30 seconds\nAda: Go (5s)';
    expect((await said(text)).map(([, , words]) => words)).toEqual([
      'Listen. 3 of us have lied, I think, for 1.5 - 2.5 rounds.',
      'You have 30 seconds',
      'Go (5s)',
    ]);
  });

  it('reads CHAT’s codes, and reports them', async () => {
    const { games, removed, leftOut } = await read(
      '@Begin\n*ADA:\t<I was> [//] I am &-um the\n\tSee:r (.) xxx &=laughs . \x153000_5000\x15\n%com:\tloud\n*BEN:\t(be)cause +...\n@End',
    );
    expect(saidIn({ games })).toEqual([
      ['ADA', 3, 'I was I am um the Seer.'],
      ['BEN', null, 'because…'],
    ]);
    expect([removed.map(({ text }) => text), leftOut.map(({ line }) => line)]).toEqual([
      ['[//]', '(.)', 'xxx', '&=laughs'],
      [4],
    ]);
  });
});

describe('brackets', () => {
  it.each([
    ['[Music] So [door creaks] it [BLANK_AUDIO] is ((looks at Ben)) <laugh> him (0.5).', 'So it is him.', 6],
    [
      '[Yeah] the [two cards] [stop laughing at me] [NO WAY]',
      'Yeah the two cards stop laughing at me NO WAY',
      4,
    ],
    ['Oh [ __ ] (and I mean it)', 'Oh [ __ ] (and I mean it)', 0],
  ])('in %j', async (written, text, removals) => {
    const reading = await read(`Ada: ${written}\nBen: No.`);
    expect([saidIn(reading)[0]![2], reading.removed.length]).toEqual([text, removals]);
  });
});

it.each([
  '1\n00:00:01,000 --> 00:00:02,000\nOne.\n\n2\nLost.\n\n3\n00:00:05,000 --> 00:00:06,000\nThree.',
  '1\n00:00:01,000 --> 00:00:02,000\nOne.\n2\nLost.\n3\n00:00:05,000 --> 00:00:06,000\nThree.',
  '0:00:01.000,0:00:02.000\nOne.\n\nLost.\n\n0:00:05.000,0:00:06.000\nThree.',
  'WEBVTT\n\n1\n00:01.000 --> 00:02.000\nOne.\n\n2\nLost.\n\n3\n00:05.000 --> 00:06.000\nThree.',
])('a cue without times is reported, and joins no other: %j', async (text) => {
  const reading = await read(text);
  expect(saidIn(reading).map(([, , words]) => words.slice(0, -1))).toEqual(['One', 'Three']);
  expect(reading.leftOut.at(-1)).toMatchObject({ text: 'Lost.', reason: 'In no cue with times' });
});

describe('Praat TextGrid', () => {
  type Tier = [name: string, { start: number; end: number; text: string }[]];
  const long = (...tiers: Tier[]) =>
    `File type = "ooTextFile"\nObject class = "TextGrid"\n\nxmin = 0 \nxmax = 70 \ntiers? <exists> \nsize = ${tiers.length} \nitem []: \n` +
    tiers
      .map(
        ([name, all], tier) =>
          `    item [${tier + 1}]:\n        class = "IntervalTier" \n        name = "${name}" \n        xmin = 0 \n        xmax = 70 \n        intervals: size = ${all.length} \n` +
          all
            .map(
              ({ start, end, text }, at) =>
                `        intervals [${at + 1}]:\n            xmin = ${start} \n            xmax = ${end} \n            text = "${text}" \n`,
            )
            .join(''),
      )
      .join('');
  const tiersOf = (all: typeof TURNS | typeof WORDS, ending = '') =>
    ['Ada', 'Ben', 'Cy'].map((name): Tier => [
      name + ending,
      [{ start: 0, end: 1, text: '' }, ...all.filter((one) => one.name === name)],
    ]);
  const phones: Tier = ['Ada - phones', [{ start: 3, end: 3.1, text: 'AY1' }]];

  it.each([
    ['a tier for each speaker', long(...tiersOf(TURNS))],
    [
      'the short layout',
      long(...tiersOf(TURNS)).replace(
        /^ *(?:item|intervals) \[.*\n|^ *(?!File|Object)[\w: ]+ = |tiers\? /gm,
        '',
      ),
    ],
    ['an aligner’s words', long(...tiersOf(WORDS, ' - words'), phones)],
    ['sentences and their words', long(...tiersOf(TURNS), ...tiersOf(WORDS, ' - words'))],
    [
      'a tier of speakers',
      long(['speaker', TURNS.map((turn) => ({ ...turn, text: turn.name }))], ['text', TURNS]),
    ],
  ])('with %s', async (_, text) => {
    expect(await said(Buffer.from(`\ufeff${text}`, 'utf16le'))).toEqual(NAMED);
  });

  it('reads doubled quotes, and refuses a file that is cut short', async () => {
    expect(await said(long(['Ada', [{ start: 1, end: 2, text: 'Say ""7""!\nNow.' }]]))).toEqual([
      ['Ada', 1, 'Say "7"! Now.'],
    ]);
    await expect(read(long(...tiersOf(TURNS)).slice(0, -40))).rejects.toThrow('cut short');
  });
});

describe('SubStation', () => {
  const events = (style: (name: string) => string) =>
    '[Script Info]\nTitle: Game\n\n[Events]\nFormat: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text\n' +
    lines(
      ({ name, start, text }) =>
        `Dialogue: 0,${clock(start).slice(1)}.00,${clock(start + 2).slice(1)}.00,${style(name)},0,0,0,,{\\i1}${text.replace(' ', '{\\i0}\\N')}`,
    );

  it('takes speakers from actors, or from styles', async () => {
    for (const style of [(name: string) => `Default,${name}`, (name: string) => `${name},`])
      expect(await said(events(style))).toEqual(NAMED);
  });

  it('reports comments and broken lines', async () => {
    const reading = await read(
      `${events(() => 'Default,')}\nComment: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,Check\nDialogue: 0,soon,0:00:02.00,Default,,0,0,0,,Lost`,
    );
    expect([saidIn(reading), reading.leftOut.map(({ line }) => line)]).toEqual([UNNAMED, [10, 11]]);
  });
});

describe('TTML', () => {
  const agents = ['Ada', 'Ben', 'Cy']
    .map((name, id) => `<ttm:agent xml:id="v${id}"><ttm:name type="full">${name}</ttm:name></ttm:agent>`)
    .join('');
  const ttml = (body: string) =>
    `<?xml version="1.0"?>\n<tt xmlns="http://www.w3.org/ns/ttml" ttp:tickRate="10000000" ttp:frameRate="25"><head><metadata>${agents}</metadata></head><body>${body}</body></tt>`;

  it.each<(seconds: number) => string>([
    (seconds) => `${clock(seconds)}.000`,
    (seconds) => `${clock(seconds - 1)}:25`,
    (seconds) => `${seconds}s`,
    (seconds) => `${seconds * 1000}ms`,
    (seconds) => `${seconds * 25}f`,
    (seconds) => `${seconds * 1e7}t`,
  ])('counts from its division, in each kind of time (%#)', async (time) => {
    const cues = lines(
      ({ id, start, text }) =>
        `<p begin="${time(start - 1)}" dur="2s" ttm:agent="v${id}">\n  ${text.replace(/ (\S+) /, ' <span>$1</span><br/>')}</p>`,
    );
    expect(await said(ttml(`<div begin="1s">${cues}</div>`))).toEqual(NAMED);
  });

  it('reports a paragraph without times', async () => {
    const reading = await read(ttml('<div><p begin="1s" end="2s">1 &lt; 2</p>\n<p>Lost.</p></div>'));
    expect([saidIn(reading), reading.leftOut]).toMatchObject([
      [[null, 1, '1 < 2']],
      [{ line: 3, text: 'Lost.' }],
    ]);
  });

  it('has cousins at YouTube', async () => {
    expect(
      await said(
        `<timedtext><body>${lines(({ start, text }) => `<p t="${start * 1000}" d="2000">${text}</p>`)}</body></timedtext>`,
      ),
    ).toEqual(UNNAMED);
    expect(await said('<transcript><text start="1.5" dur="2">I&amp;#39;m it.</text></transcript>')).toEqual([
      [null, 1.5, "I'm it."],
    ]);
  });
});
