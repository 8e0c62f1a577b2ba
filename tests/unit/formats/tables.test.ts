import { describe, expect, it } from 'vitest';
import { AmbiguousTableError } from '../../../src/formats/transcripts/read-transcript';
import { read, said, saidIn, type Said } from './read';

const GAME: Said[] = [
  ['Ada', 3, 'I am the Seer.'],
  ['Ben', 8, 'Are you?'],
  ['Ada', 64, 'Yes I am.'],
];
const table = (header: string, row: string, times = ['0:03', '0:08', '1:04']): string =>
  [
    header,
    ...GAME.map(([name, , text], index) =>
      row
        .replace('NAME', name!)
        .replace('TIME', times[index]!)
        .replace('TEXT', text)
        .replace('#', String(index + 1)),
    ),
  ].join('\n');
const labelsIn = async (text: string) => (await read(text)).games[0]!.utterances.map(({ labels }) => labels);

describe('columns', () => {
  it.each([
    ['UTTERANCE ; Start Time ; Speaker_Name', 'TEXT ; TIME ; NAME'],
    ['Rec_Id,speaker,timestamp,utterance,notes', '#,NAME,TIME,TEXT,a long note about it.'],
    ['Line,Who,When,What was said', '#,NAME,TIME,TEXT'],
    ['Sprecher;Zeit;Äußerung', 'NAME;TIME;TEXT'],
    ['Puhuja,Aika,Lausuma', 'NAME,TIME,TEXT'],
    ['sep=;\nGame night;;\nExported: today;;\n;;\nname;time (mm:ss);text', 'NAME;TIME;TEXT'],
    ['| Time | Player | Text |\n|---|---|---|', '| TIME | NAME | TEXT |'],
    ['"speaker" , "time", "text"', '"NAME", "TIME", "TEXT"'],
    ['"speaker","time","text"', '"#","NAME","TIME","TEXT"'],
    [',speaker,speaker_id,start,text', '#,NAME,#,TIME,TEXT'],
    ['time\ttext', '[TIME]\tNAME: TEXT'],
    ['', 'TIME,NAME,TEXT'],
    ['Game night', '#\tNAME\tTIME - 2:00\tTEXT'],
  ])('are found under %j', async (header, row) => {
    expect(await said(table(header, row))).toEqual(GAME);
  });

  it.each([
    ['start', ['3', '8', '64']],
    ['start', ['3,0', '8,0', '64,0']],
    ['start', ['3000', '8000', '64000']],
    ['start (ms)', ['3.000', '8.000', '64.000']],
    ['start_min', ['0.05', '0.133333', '1.066667']],
    ['start', ['3.47222E-05', '9.25926E-05', '0.000740741']],
    ['start', ['00:03.0', '00:08.0', '01:04.0']],
    ['start', ['0:03:00', '0:08:00', '1:04:00']],
    ['start', ['3s', '8 s', '1m 4s']],
    ['start', ['12:00:03 AM', '12:00:08 AM', '12:01:04 AM']],
  ])('have times under %j written as %j', async (heading, times) => {
    expect(await said(table(`speaker;${heading};text`, 'NAME;TIME;TEXT', times))).toEqual(GAME);
  });

  it('say when milliseconds are a guess', async () => {
    const { warnings } = await read(table('speaker,time,text', 'NAME,TIME,TEXT', ['3000', '8000', '64000']));
    expect(warnings).toEqual(['Its times have no unit, and are read as milliseconds.']);
  });

  it('count dates and times of day from the first row', async () => {
    const times = ['2025-03-14 19:59:33', '2025-03-14T19:59:38Z', '14/03/2025 20:00:34'];
    const reading = await read(table('speaker,time,text', 'NAME,TIME,TEXT', times));
    expect([reading.games[0]!.clock, ...saidIn(reading).map(([, start]) => start)]).toEqual([
      'time-of-day',
      0,
      5,
      61,
    ]);
  });

  it('give a game for each value of a game column, with ids, roles and votes', async () => {
    const { games } = await read(
      'game,id,speaker,text,role,vote\n1,7,Ada,Hi.,Seer,Ben\n,7,Ben,Ho.,,\n2,1,Cy,Hm.,Moderator,',
    );
    expect(games.map(({ title, utterances }) => [title, utterances.map(({ id }) => id)])).toEqual([
      ['game, 1', ['7', '7-2']],
      ['game, 2', ['1']],
    ]);
    expect(games[0]!.players[0]).toEqual({ name: 'Ada', startRole: 'Seer', endRole: null, votedFor: 'Ben' });
    expect(games[1]!.players).toEqual([]);
  });
});

describe('labels', () => {
  it('are read from one column, however they are separated or spelt', async () => {
    const text = `text,annotation\nA.,"['Evidence', 'Accusation']"\nB.,defence; call_for_action\nC.,No Strategy\nD.,\nE.,[]`;
    expect(await labelsIn(text)).toEqual([
      ['Accusation', 'Evidence'],
      ['Call for Action', 'Defense'],
      [],
      null,
      [],
    ]);
  });

  it('are read from six columns', async () => {
    const header = 'text,identity_declaration,ACCUSATION,Interrogation,Call for action,Defence,Evidence\n';
    expect(await labelsIn(`${header}A.,1,0,0,0,0,TRUE\nB.,0,0,0,0,0,0\nC.,,,,,,`)).toEqual([
      ['Identity Declaration', 'Evidence'],
      [],
      null,
    ]);
    expect(await labelsIn(`${header}A.,,x,,,,\nB.,,,,,,`)).toEqual([['Accusation'], []]);
    expect(await labelsIn(`${header}A.,,,,,,`)).toEqual([null]);
  });

  it('that are unknown are named with their line', async () => {
    const { warnings } = await read('speaker,text,labels\nAda,"A\nB.",Evidence\nBen,C.,Acusation');
    expect(warnings).toEqual(['Line 4: “Acusation” is not one of the six strategies, and is left out.']);
  });

  it('are never taken from a model’s column', async () => {
    expect(await labelsIn('speaker,text,predicted\nAda,A.,Evidence')).toEqual([null]);
  });
});

describe('damaged tables', () => {
  it('mend an unquoted comma in the last column, and say so', async () => {
    const reading = await read('speaker,time,text\nAda,0:03,Yes, I did, truly.\nBen,0:08,No.');
    expect(saidIn(reading)[0]).toEqual(['Ada', 3, 'Yes, I did, truly.']);
    expect(reading.warnings).toEqual([expect.stringMatching(/^Line 2: The row has 5 cells/)]);
  });

  it('keep quotes that open a tab-separated cell', async () => {
    expect(await said('start\tend\ttext\n1000\t2000\t"Seer" is my card.\n3000\t4000\t"Is it?')).toEqual([
      [null, 1, '"Seer" is my card.'],
      [null, 3, '"Is it?'],
    ]);
  });

  it.each([
    ['speaker,text,time\nAda,Yes, I did.,0:03\nBen,No.,0:08', /line 2: The row has 4 cells/],
    ['speaker,time,text\nAda,0:03,Yes.\nBen,0:08,"No.\nAda,0:09,Oh.', /line 3: A cell opens a double quote/],
    ['speaker,time,text\n', /header, but no rows/],
    ['speaker,time\nAda,0:03\nBen,0:08', /line 1: No column holds the spoken text/],
  ])('are refused: %j', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  it('report a bad time, a repeated header and a row without text', async () => {
    const { warnings, leftOut } = await read(
      'speaker,time,text\nAda,soon,Yes.\nspeaker,time,text\nBen,0:08,\nBen,0:09,No.\nTotal: 3',
    );
    expect(warnings).toEqual([expect.stringMatching(/^Line 2: “soon” is not a time/)]);
    expect(leftOut.map(({ line }) => line)).toEqual([3, 4, 6]);
  });
});

describe('ambiguous tables', () => {
  it.each([
    [table('a,b,c,d', 'NAME,TIME,TEXT,Another sentence is here.'), /“c” and “d” could each hold the text/],
    [table('', 'TIME,NAME,Cy,TEXT'), /2 and 3 could each hold the speaker/],
    [table('speaker,time,text,utterance', 'NAME,TIME,TEXT,Something else.'), /could each hold the text/],
    [table('speaker,time,text', 'NAME,TIME,TEXT', ['0.03', '0.08', '1.04']), /seconds or minutes/],
    [table('speaker,time,text', 'NAME,TIME,TEXT', ['100', '300', '500']), /seconds or milliseconds/],
    [table('text,Rater A,Rater B', 'TEXT,Evidence,Defense'), /could each hold the labels/],
  ])('are not guessed at: %j', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  it('come with a preview, and are read as the user says', async () => {
    const text = table('a,b,c,d', 'NAME,TIME,Another sentence is here.,TEXT', ['0.03', '0.08', '1.04']);
    const error = await read(text).catch((caught: unknown) => caught);
    expect(error).toBeInstanceOf(AmbiguousTableError);
    expect((error as Error).message).toMatch(/could each hold the text.*seconds or minutes/);
    const [{ rows, choice }] = (error as AmbiguousTableError).preview.sheets as [
      AmbiguousTableError['preview']['sheets'][0],
    ];
    expect([rows[0]!.cells, choice.headerRow]).toEqual([['a', 'b', 'c', 'd'], 0]);
    const columns = {
      ...choice,
      roles: ['speaker', 'start', 'ignore', 'text'],
      timeUnit: 'minutes.seconds',
    } satisfies typeof choice;
    expect(await said(text, { columns })).toEqual(GAME);
  });
});

describe('ELAN’s tables', () => {
  it.each([
    [
      'seconds',
      'Ada\t\t3.0\t5.0\t2.0\tI am the Seer.\nAda\t\t64.0\t66.5\t2.5\tYes I am.\nBen\t\t8.0\t9.0\t1.0\tAre you?',
    ],
    [
      'milliseconds and a file name',
      'Ada\t3000\t5000\tI am the Seer.\tg.eaf\nAda\t64000\t66500\tYes I am.\tg.eaf\nBen\t8000\t9000\tAre you?\tg.eaf',
    ],
    [
      'participants and coding tiers',
      'tx@1\tAda\t3.0\t5.0\tI am the Seer.\ntx@1\tAda\t64.0\t66.5\tYes I am.\ngaze@1\tAda\t3.0\t4.0\tat Ben\ntx@2\tBen\t8.0\t9.0\tAre you?\ncodes@2\tBen\t8.0\t9.0\tInterrogation',
    ],
    [
      'a header',
      'Tier\tBegin Time - msec\tEnd Time - msec\tAnnotation\nAda\t3000\t5000\tI am the Seer.\nAda\t64000\t66500\tYes I am.\nBen\t8000\t9000\tAre you?',
    ],
    [
      'a column for each tier',
      '"#file:///g.mp4 -- offset: 0, duration: 00:01:10.000 / 70.000 / 70000"\n\nBegin Time - ss.msec\tBegin Time - msec\tEnd Time - ss.msec\tDuration - ss.msec\tdefault\tAda\tBen\tStrategy\tNotes\tFile\n3.0\t3000\t5.0\t2.0\t\tI am the Seer.\t\tEvidence\tleans in\tg.eaf\n64.0\t64000\t66.0\t2.0\t\tYes I am.\t\t\t\tg.eaf\n8.0\t8000\t9.0\t1.0\t\t\tAre you?\t\t\tg.eaf',
    ],
  ])('are read with %s', async (_, text) => {
    expect(await said(text)).toEqual(GAME);
  });
});
