import { min, rollups, sum } from 'd3';
import { toHundredth } from '../../game/clock';
import { newPlayer, speakersOf, type Game, type Utterance } from '../../game/game';
import { isNonPlayerName } from '../../game/players';
import { isVoiceLabel, NARRATOR, speakerFinder, speakerIsGuessed, voiceLabel } from '../../game/voices';
import type { Sentence } from '../../speech/passage';
import { clusterVoices, pointsOf, settle, type Point } from '../../speech/voices/clustering';
import { voicedLines, type VoicedLine } from './line-voices';
import { introducedName, meantName } from './names';
import { endsTheDay, isNightScript, nightsIn } from './night';

const FEWEST_PLAYERS = 3;

export interface Sorting {
  /** By id, for the lines whose speaker no person or file has given. */
  voices: Map<string, string>;
  dayBegins: number | undefined;
}

interface Sample extends VoicedLine, Point {
  /** Its speaker, where a person, the file or its own words tell. */
  known: string | undefined;
  atNight: boolean;
}

function speakerIsOpen(game: Game): (line: Utterance) => boolean {
  const isGuessed = speakerIsGuessed(game);
  return (line) => isGuessed(line) || (line.speaker === null && line.voice === undefined);
}

/** Gives each cluster the label that most of its lines had, so that a named voice keeps its name. */
function labelled(clusters: readonly Sample[][], game: Game): Map<Sample, string> {
  const speakerOf = speakerFinder(game);
  const plays = (label: string): boolean =>
    isVoiceLabel(label) || game.players.some(({ name }) => name === speakerOf(label));
  const labels = new Map<Sample[], string>();
  const give = (cluster: Sample[], label: string | undefined): void => {
    if (label && plays(label) && !labels.has(cluster) && ![...labels.values()].includes(label))
      labels.set(cluster, label);
  };
  const votes = clusters.flatMap((cluster) =>
    rollups(
      cluster,
      (own) => sum(own, ({ weight }) => weight),
      ({ line, known }) => line.voice ?? known,
    ).map(([label, weight]) => ({ cluster, label, weight })),
  );
  for (const { cluster, label } of votes.sort((one, other) => other.weight - one.weight))
    give(cluster, label);
  const firstOf = (cluster: Sample[]): number => min(cluster, ({ start }) => start) ?? 0;
  for (const cluster of clusters.toSorted((one, other) => firstOf(one) - firstOf(other)))
    for (let number = 1; !labels.has(cluster); number++)
      if (isVoiceLabel(speakerOf(voiceLabel(number)))) give(cluster, voiceLabel(number));
  return new Map([...labels].flatMap(([cluster, label]) => cluster.map((sample) => [sample, label])));
}

/** The players' voices as the sound alone divides them. None where the known lines already show them all. */
function clustersOf(samples: readonly Sample[], { hearing }: Game, live: boolean): Sample[][] {
  const ofPlayers = samples.filter(({ known }) => !known || !isNonPlayerName(known));
  const byDay = ofPlayers.filter(({ atNight }) => !atNight);
  const named = ofPlayers.filter(({ known }) => known);
  const names = new Set(named.map(({ known }) => known)).size;
  const { speakers, names: told = [] } = hearing ?? {};
  if (names > 0 && names >= (speakers ?? 0) && (live || named.length > ofPlayers.length / 2)) return [];
  const fewest = Math.max(told.length, samples.some(({ atNight }) => atNight) ? FEWEST_PLAYERS : 2);
  return clusterVoices(
    byDay.length > 0 ? byDay : ofPlayers,
    speakers ?? (live ? told.length || 1 : undefined),
    fewest,
  );
}

/** Sorts the lines by voice, around those whose speaker is known. At a `live` microphone, "I'm Ada" makes one known. */
export function sortByVoice(game: Game, sentences: readonly Sentence[], { live = false } = {}): Sorting {
  const [isOpen, speakerOf, nights] = [speakerIsOpen(game), speakerFinder(game), nightsIn(sentences)];
  const isNarrated = ({ text, recognised }: Utterance, atNight: boolean): boolean =>
    atNight ? isNightScript(text) : nights.length > 0 && recognised === true && endsTheDay(text);
  const introductions = new Set(live ? game.utterances.map(({ text }) => introducedName(text)) : []);
  const samples = pointsOf(voicedLines(game, sentences)).map((voiced): Sample => {
    const { line, start } = voiced;
    const atNight = nights.some((night) => night.start - 0.5 <= start && start < night.end);
    const heard = live ? introducedName(line.text) : undefined;
    const introduced = heard && meantName(heard, game.hearing?.names ?? [], introductions);
    const told = isNarrated(line, atNight) ? NARRATOR : introduced && speakerOf(introduced);
    return { ...voiced, atNight, known: (isOpen(line) ? told : line.speaker) ?? undefined };
  });
  const first = labelled(clustersOf(samples, game, live), game);
  const labelOf = (name: string): string =>
    [...new Set(first.values())].find((label) => speakerOf(label) === name) ?? name;
  const labels = settle(
    samples.map((sample) => ({
      point: sample,
      label: sample.known ? labelOf(sample.known) : first.get(sample),
      fixed: Boolean(sample.known),
      mayBe: (label) => sample.atNight || label !== NARRATOR,
    })),
  );
  const voices = samples.flatMap(({ line }, at) =>
    isOpen(line) && labels[at] ? [[line.id, labels[at]] as const] : [],
  );
  return { voices: new Map(voices), dayBegins: nights[0] && toHundredth(nights[0].end) };
}

/** A new voice joins the players, and an unnamed one that no longer speaks leaves them. */
export function withSorting(game: Game, { voices, dayBegins }: Sorting): Game {
  const [isOpen, speakerOf] = [speakerIsOpen(game), speakerFinder(game)];
  const utterances = game.utterances.map((line) => {
    const voice = voices.get(line.id);
    return voice && isOpen(line) && speakerOf(voice) !== line.speaker
      ? { ...line, voice, speaker: speakerOf(voice) }
      : line;
  });
  if (
    dayBegins === game.hearing?.dayBegins &&
    utterances.every((line, index) => line === game.utterances[index])
  )
    return game;
  const [before, speakers] = [
    new Set([...speakersOf(game.utterances), ...game.players.map(({ name }) => name)]),
    speakersOf(utterances),
  ];
  const players = [
    ...game.players.filter(({ name }) => !isVoiceLabel(name) || speakers.includes(name)),
    ...speakers
      .filter((name) => !before.has(name) && !isNonPlayerName(name))
      .sort((one, other) => one.localeCompare(other, 'en', { numeric: true }))
      .map(newPlayer),
  ];
  return { ...game, utterances, players, ...(game.hearing && { hearing: { ...game.hearing, dayBegins } }) };
}
