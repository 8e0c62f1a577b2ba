import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { read, said, saidIn, sample } from './read';

const zip = (files: Record<string, string>): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

const run = (text: string): string =>
  `<w:r><w:rPr><w:b/></w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
const paragraph = (inside: string): string =>
  `<w:p><w:pPr><w:tabs><w:tab w:val="left"/></w:tabs></w:pPr>${inside}</w:p>`;
const wordTable = (...rows: string[][]): string =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(run(cell))}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;
const word = (body: string): Uint8Array =>
  zip({ 'word/document.xml': `<w:document xmlns:w="w"><w:body>${body}</w:body></w:document>` });

describe('Word', () => {
  it('reads text that is cut into runs, around pictures, links and tracked changes', async () => {
    const picture = '<w:r><w:drawing><wp:posOffset>576072</wp:posOffset><a:t>AL</a:t></w:drawing></w:r>';
    const changed = `<w:del><w:r><w:delText>not </w:delText></w:r></w:del><w:ins>${run('the Se')}</w:ins>${run('er &amp; 007.')}`;
    const body = paragraph(
      `${picture}${run('Ada Li')}${run('   ')}<w:hyperlink>${run('1:00:03')}</w:hyperlink><w:r><w:br/></w:r>${run('I am ')}${changed}`,
    );
    expect(await said(word(body))).toEqual([['Ada Li', 3603, 'I am the Seer & 007.']]);
  });

  it.each([
    [
      'a header',
      [
        ['Time', 'Speaker', 'Text'],
        ['0:03', 'Ada', 'I am the Seer.'],
        ['0:08', 'Ben', 'Are you?'],
      ],
    ],
    [
      'no header',
      [
        ['Ada:', '00:03', 'I am the Seer.'],
        ['Ben:', '00:08', 'Are you?'],
      ],
    ],
    [
      'name and time in one cell',
      [
        ['Ada (00:03):', 'I am the Seer.'],
        ['Ben (00:08):', 'Are you?'],
      ],
    ],
  ])('reads a table with %s', async (_, rows) => {
    const reading = await read(word(paragraph(run('Game night')) + wordTable(...rows)));
    expect(saidIn(reading)).toEqual([
      ['Ada', 3, 'I am the Seer.'],
      ['Ben', 8, 'Are you?'],
    ]);
    expect(reading.leftOut).toMatchObject([{ line: 1, text: 'Game night' }]);
  });
});

type Cell = string | number | { days: number };

/** With shared strings and a formatted empty cell far away, as Excel leaves them. */
function workbook(sheets: Record<string, Cell[][]>, { from1904 = false } = {}): Uint8Array {
  const strings: string[] = [];
  const cellOf = (cell: Cell, place: string): string => {
    if (typeof cell === 'string') return `<c r="${place}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
    return typeof cell === 'number'
      ? `<c r="${place}"><v>${cell}</v></c>`
      : `<c r="${place}" s="1"><v>${cell.days}</v></c>`;
  };
  const parts = Object.values(sheets).map((rows, sheet) => {
    const written = rows.map(
      (cells, row) =>
        `<row r="${row + 1}">${cells.map((cell, column) => cellOf(cell, `${'ABCDE'[column]}${row + 1}`)).join('')}</row>`,
    );
    return [
      `xl/worksheets/sheet${sheet}.xml`,
      `<worksheet><sheetData>${written.join('')}<row r="1048576"><c r="XFD1048576" s="1"/></row></sheetData></worksheet>`,
    ];
  });
  const relation = (id: string, type: string, target: string): string =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}.xml"/>`;
  const names = Object.keys(sheets);
  return zip({
    ...Object.fromEntries(parts),
    'xl/workbook.xml': `<workbook xmlns:r="r"><workbookPr date1904="${Number(from1904)}"/><sheets>${names.map((name, sheet) => `<sheet name="${name}" r:id="r${sheet}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, sheet) => relation(`r${sheet}`, 'worksheet', `worksheets/sheet${sheet}`)).join('')}${relation('s', 'sharedStrings', 'sharedStrings')}${relation('t', 'styles', 'styles')}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    'xl/styles.xml':
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[h]:mm:ss.000"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>',
  });
}

describe('Excel', () => {
  const sheet = (timeOf: (seconds: number) => Cell, times = [3.2, 8, 64]): Cell[][] => [
    ['Speaker', 'Time', 'Text'],
    ...times.map((time, row): Cell[] => [row % 2 ? 'Ben' : 'Ada', timeOf(time), row ? 'Yes.' : 42]),
  ];
  const asTime = (seconds: number): Cell => ({ days: seconds / 86_400 });
  const starts = async (bytes: Uint8Array) => (await said(bytes)).map(([, start]) => start);

  it('reads times as times, as days, as seconds and from 1904', async () => {
    for (const timeOf of [asTime, (seconds: number) => seconds / 86_400, Number])
      expect(await starts(workbook({ A: sheet(timeOf) }))).toEqual([3.2, 8, 64]);
    expect(await starts(workbook({ A: sheet(asTime) }, { from1904: true }))).toEqual([3.2, 8, 64]);
  });

  it('reads m:ss that Excel took for h:mm, and says so', async () => {
    const reading = await read(workbook({ A: sheet((seconds) => asTime(seconds * 60), [3, 8, 1504]) }));
    expect(saidIn(reading)).toEqual([
      ['Ada', 3, '42'],
      ['Ben', 8, 'Yes.'],
      ['Ada', 1504, 'Yes.'],
    ]);
    expect(reading.warnings).toEqual([expect.stringContaining('m:ss')]);
  });

  it('reads each sheet that is a game, and names the others', async () => {
    const { games, warnings } = await read(
      workbook({ About: [['Two games.'], ['Typed by hand.']], One: sheet(Number), Two: sheet(Number) }),
    );
    expect([games.map(({ title }) => title), warnings]).toEqual([
      ['game, One', 'game, Two'],
      ['The sheet “About” is not read.'],
    ]);
  });

  it('takes roles and votes from a sheet of players', async () => {
    const { games } = await read(
      workbook({
        Game: sheet(Number),
        Players: [
          ['Player', 'Starting role', 'Vote'],
          ['Ben', 'Seer', 'Ada'],
          ['Cy', 'Drunk'],
        ],
      }),
    );
    expect(games[0]!.players.map(({ name, startRole, votedFor }) => [name, startRole, votedFor])).toEqual([
      ['Ada', null, null],
      ['Ben', 'Seer', 'Ada'],
      ['Cy', 'Drunk', null],
    ]);
  });
});

describe('ELAN', () => {
  const value = (text: string): string => `<ANNOTATION_VALUE>${text}</ANNOTATION_VALUE>`;
  const aligned = (id: number, text: string, slot = id): string =>
    `<ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="a${id}" TIME_SLOT_REF1="ts${slot}" TIME_SLOT_REF2="ts${slot + 1}">${value(text)}</ALIGNABLE_ANNOTATION></ANNOTATION>`;
  const child = (parent: number, text: string): string =>
    `<ANNOTATION><REF_ANNOTATION ANNOTATION_ID="c${parent}" ANNOTATION_REF="a${parent}">${value(text)}</REF_ANNOTATION></ANNOTATION>`;
  const eaf = (...tiers: [attributes: string, annotations: string][]): string =>
    [
      '<ANNOTATION_DOCUMENT><HEADER TIME_UNITS="milliseconds"/><TIME_ORDER>',
      [1, 2, 3, 4].map((slot) => `<TIME_SLOT TIME_SLOT_ID="ts${slot}" TIME_VALUE="${slot}000"/>`).join(''),
      '</TIME_ORDER>',
      ...tiers.map(([attributes, annotations]) => `<TIER ${attributes}>${annotations}</TIER>`),
      '<LINGUISTIC_TYPE LINGUISTIC_TYPE_ID="cv" CONTROLLED_VOCABULARY_REF="moods"/></ANNOTATION_DOCUMENT>',
    ].join('\n');

  it('tells speech from coding, and reports the codes', async () => {
    const reading = await read(
      eaf(
        ['TIER_ID="Ben"', aligned(2, 'Are you &#233;?')],
        ['TIER_ID="Ada"', aligned(1, '<![CDATA[I am <b> &amp;.]]>')],
        ['TIER_ID="Ada-gesture"', aligned(5, 'points at Ben', 1)],
        ['TIER_ID="Mood" LINGUISTIC_TYPE_REF="cv"', aligned(6, 'tense', 1)],
        ['TIER_ID="German" PARENT_REF="Ben"', child(2, 'Bist du?')],
        ['TIER_ID="Persuasion"', aligned(7, 'Interrogation', 2)],
      ),
    );
    expect(saidIn(reading)).toEqual([
      ['Ada', 1, 'I am <b> &amp;.'],
      ['Ben', 2, 'Are you é?'],
    ]);
    expect(reading.games[0]!.utterances.map(({ labels }) => labels)).toEqual([null, ['Interrogation']]);
    expect(reading.leftOut.map(({ line, text }) => [line, text])).toEqual([
      [6, 'points at Ben'],
      [7, 'tense'],
      [8, 'Bist du?'],
    ]);
  });

  it('finds speech under a tier that only numbers it', async () => {
    expect(
      await said(
        eaf(
          ['TIER_ID="ref@Ada"', aligned(1, 'g1.001')],
          ['TIER_ID="tx@Ada" PARENT_REF="ref@Ada"', child(1, 'I am.')],
        ),
      ),
    ).toEqual([['Ada', 1, 'I am.']]);
  });

  it('refuses a damaged file by line', async () => {
    await expect(read(eaf(['TIER_ID="Ada"', aligned(9, 'Lost.')]))).rejects.toThrow(
      'line 4: The annotation “Lost.” refers to a time slot',
    );
    await expect(read(eaf(['TIER_ID="Ada"', '</ANNOTATION>']))).rejects.toThrow('line 4: The XML is damaged');
  });
});

describe('other files', () => {
  it.each([
    [new Uint8Array(), 'The file is empty.'],
    [Buffer.from('%PDF-1.7'), 'This is a PDF.'],
    [Buffer.from('\0\0\0\x18ftypmp42'), 'This is a video'],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'old or password-protected Office file'],
    [Buffer.from(Array.from({ length: 256 }, (_, byte) => (byte * 7) % 256)), 'binary data'],
    [Buffer.from('<!DOCTYPE html><p>Ada: Hi'), 'a web page'],
    [zip({ 'content.xml': '' }), 'OpenDocument'],
    [zip({ 'game.txt': '' }), 'Unpack it'],
    [sample('teams.docx').subarray(0, 9000), 'damaged or cut short'],
  ])('are refused by kind (%#)', async (bytes, message) => {
    await expect(read(bytes)).rejects.toThrow(message);
  });
});
