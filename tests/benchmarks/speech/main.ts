// npm run bench:speech -- [--only staged,no-speech] [--speech-model DIR]
// The real games are the days of two from YouTube train. Moving a cut by seconds moves their errors by 2 or 3 points.
import { cumsum, max, sum } from 'd3';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { SPEECH_FOLDER } from '../../../scripts/speech/recipe';
import { setSpeaker } from '../../../src/analysis/edits/players';
import { sortByVoice, withSorting } from '../../../src/analysis/hearing/speakers';
import { fitted, hearFile, openSoundFile, slicesOf, transcribed } from '../../../src/cli/hearing';
import { loadSpeechModel } from '../../../src/cli/model-folder';
import { speakersOf, type Game, type Utterance } from '../../../src/game/game';
import { NARRATOR } from '../../../src/game/voices';
import { seededRandom } from '../../../src/metrics/random';
import { joined } from '../../../src/speech/listening';
import { SAMPLE_RATE, type Passage } from '../../../src/speech/passage';
import { plainWhisper } from './plain-whisper';
import { meetings, realGames } from './references';
import { music, noise } from './room';
import * as score from './scores';
import { FOLDER, stagedRounds, writeWav, type Reference } from './staged-rounds';

const SHIFT = 37;
const ROWS = {
  errors: ['Word error rate', '35%', 'plain Whisper'],
  roles: ['Role names heard', '80%', 'plain Whisper'],
  wrongRoles: ['Role names written that were not said there', '', 'plain Whisper'],
  speakers: ['Words with the right speaker, told how many play', '60%', 'always the most talkative'],
  untold: ['The same, not told', '', ''],
  corrected: ['The same, told, after three corrections', '', ''],
  captions: ['The same, told, for a transcript without speakers', '', ''],
  offset: ['Offset of a shifted transcript: the largest error', '1 s', ''],
  placed: ['Untimed lines placed within 2 s', '80%', 'spread over the day by their length'],
  pace: ["Time, against the recording's, in Node", '0.5', ''],
};
type Scores = Partial<Record<keyof typeof ROWS, score.Share[]>>;

const { values } = parseArgs({
  options: {
    'speech-model': { type: 'string' },
    only: { type: 'string', default: 'games,staged,meetings,no-speech,page' },
  },
});
const wanted = (part: string): boolean => values.only.split(',').includes(part);
const model = await loadSpeechModel(values['speech-model']);
const plain = await plainWhisper(values['speech-model'] ?? SPEECH_FOLDER, model.manifest);
const wordsOf = (lines: Utterance[]): string[] => lines.flatMap(({ text }) => score.wordsIn(text));

async function soundOf(path: string): Promise<Float32Array> {
  const slices = [];
  for await (const slice of slicesOf(await openSoundFile(path))) slices.push(slice);
  return joined(slices);
}

/** As a user would: each time, the longest line with a wrong speaker gets the voice that has most of that player's words. */
function afterCorrections(
  game: Game,
  passages: Passage[],
  day: Utterance[],
  byDay: (game: Game) => Utterance[],
): Game {
  const commonest = (names: (string | null)[]) =>
    names.toSorted((one, other) => sum(names, (name) => Number(name === other) - Number(name === one)))[0];
  for (let corrections = 0; corrections < 3; corrections++) {
    const words = score.speakersByWords(
      day,
      byDay(game).map((line) => ({ ...line, speaker: line.id })),
    );
    const speakerOf = new Map(game.utterances.map(({ id, speaker }) => [id, speaker]));
    const voiceOf = (real: unknown) =>
      commonest(words.filter(([one]) => one === real).map(([, id]) => speakerOf.get(id!)!));
    const rightFor = (id: unknown) =>
      voiceOf(commonest(words.filter(([, one]) => one === id).map(([real]) => real)));
    const wrong = commonest(words.map(([, id]) => id).filter((id) => rightFor(id) !== speakerOf.get(id!)));
    if (wrong) game = setSpeaker(game, wrong, rightFor(wrong)!);
    game = withSorting(
      game,
      sortByVoice(
        game,
        passages.flatMap(({ sentences }) => sentences),
      ),
    );
  }
  return game;
}

async function scoresOf({ name, path, dayBegins, utterances }: Reference): Promise<Scores> {
  console.error(`[${Math.round(process.uptime())} s] ${name}`);
  const [file, began] = [await openSoundFile(path), performance.now()];
  const { passages } = await hearFile(file, model, []);
  const pace: Scores = { pace: [[(performance.now() - began) / 1000, file.track.duration]] };
  const day = utterances.filter(({ start }) => start! >= dayBegins);
  const hearing = { model: model.manifest.id, speakers: speakersOf(day).length };
  const byDay = (game: Game): Utterance[] =>
    game.utterances.filter(({ start, speaker }) => start! >= dayBegins && speaker !== NARRATOR);
  const [told, untold] = [hearing, { model: hearing.model }].map(
    (one) => transcribed(path, passages, one).game,
  ) as [Game, Game];
  const hasWords = day.some(({ text }) => text);
  const speakersIn = (game: Game) =>
    (hasWords ? score.speakersByWords : score.speakersByTime)(day, byDay(game));
  const ofSpeakers: Scores = {
    ...pace,
    speakers: [score.rightSpeakers(speakersIn(told)), score.mostTalkative(speakersIn(told))],
    untold: [score.rightSpeakers(speakersIn(untold))],
  };
  if (!hasWords) return ofSpeakers;

  const fit = (change: (line: Utterance) => Partial<Utterance>): Game =>
    fitted(
      { title: name, players: [], utterances: day.map((line) => ({ ...line, end: null, ...change(line) })) },
      passages,
      hearing,
    ).game;
  const heard = [
    wordsOf(byDay(told)),
    score.wordsIn(await plain((await soundOf(path)).subarray(dayBegins * SAMPLE_RATE))),
  ];
  const wordsBefore = cumsum([0, ...day.map(({ text }) => score.wordsIn(text).length)]);
  const spread = day.map(
    (_, at) => dayBegins + ((file.track.duration - dayBegins) * wordsBefore[at]!) / wordsBefore.at(-1)!,
  );
  return {
    ...ofSpeakers,
    errors: heard.map((words) => score.wordErrors(wordsOf(day), words)),
    roles: heard.map((words) => score.roles(wordsOf(day), words).found),
    wrongRoles: heard.map((words) => score.roles(wordsOf(day), words).wrong),
    corrected: [score.rightSpeakers(speakersIn(afterCorrections(told, passages, day, byDay)))],
    captions: [score.rightSpeakers(score.speakersByWords(day, fit(() => ({ speaker: null })).utterances))],
    offset: [[Math.abs(fit(({ start }) => ({ start: start! + SHIFT })).videoOffsets![0]! + SHIFT), 1]],
    placed: [fit(() => ({ start: null })).utterances.map(({ start }) => start!), spread].map((starts) =>
      score.placedWithin(2, day, starts),
    ),
  };
}

function cellOf(row: keyof typeof ROWS, set: Scores[]): string {
  const figures = (set[0]?.[row] ?? []).map((_, column) => {
    const shares = set.map((scores) => scores[row]![column]!);
    const [part, whole] = [sum(shares, ([one]) => one), sum(shares, ([, all]) => all)];
    if (row === 'offset') return `${max(shares, ([error]) => error)!.toFixed(2)} s`;
    if (row === 'pace') return (part / whole).toFixed(2);
    return /roles$/i.test(row) ? `${part} of ${whole}` : `${((100 * part) / whole).toFixed(1)}%`;
  });
  return figures.map((figure, column) => (column ? `(${figure})` : figure)).join(' ');
}

async function inventedWords(): Promise<string> {
  const random = seededRandom(1);
  const sounds = {
    silence: new Float32Array(300 * SAMPLE_RATE),
    noise: noise(300, 0.1, random),
    music: music(300, random),
  };
  const counts = [];
  for (const [name, sound] of Object.entries(sounds)) {
    const path = join(FOLDER, `${name}.wav`);
    await writeWav(path, sound);
    const { passages } = await hearFile(await openSoundFile(path), model, []);
    const ours = passages.flatMap(({ sentences }) => sentences.flatMap(({ words }) => words)).length;
    counts.push(
      `${name} ${ours} (plain Whisper, in its first 30 s: ${score.wordsIn(await plain(sound.subarray(0, 30 * SAMPLE_RATE))).length})`,
    );
  }
  return counts.join('; ');
}

const folder = process.env.WEREWOLF_RECORDINGS;
if (!folder) console.error('Set WEREWOLF_RECORDINGS to a folder of real recordings to score those too.');
const sets = {
  'Real games': folder && wanted('games') ? realGames(folder) : [],
  'Staged rounds': wanted('staged') ? await stagedRounds() : [],
  Meetings: folder && wanted('meetings') ? meetings(folder) : [],
};
const scored: Scores[][] = [];
for (const references of Object.values(sets)) {
  scored.push([]);
  for (const reference of references) scored.at(-1)!.push(await scoresOf(reference));
}
console.log(
  `| Measure | Must | ${Object.keys(sets).join(' | ')} | In brackets |\n| --- | --- | --- | --- | --- | --- |`,
);
for (const [row, [title, must, baseline]] of Object.entries(ROWS))
  console.log(
    `| ${title} | ${must} | ${scored.map((set) => cellOf(row as keyof typeof ROWS, set)).join(' | ')} | ${baseline} |`,
  );
if (wanted('no-speech'))
  console.log(`\nWords invented in five minutes, where there must be none: ${await inventedWords()}.\n`);
if (wanted('page')) {
  const rows = ['--only', 'speech,speech-transfer,speech-memory,scale-speech', '--runs', '1'];
  process.exitCode =
    spawnSync(process.execPath, ['--import', 'tsx', 'tests/benchmarks/main.ts', ...rows], {
      stdio: 'inherit',
    }).status ?? 1;
}
process.exit();
