import type { Game, Hearing, Utterance } from './game';
import { playerFinder } from './given-moves';

export const NARRATOR = 'Narrator';

export const voiceLabel = (number: number): string => `Voice ${number}`;
export const isVoiceLabel = (name: string): boolean => /^Voice \d+$/.test(name);

export function withHearing(game: Game, change: Partial<Hearing>): Game {
  return { ...game, hearing: { model: '', ...game.hearing, ...change } };
}

/** Who a voice is now. Naming it renames its player, who keeps the voice's label as an alias. */
export function speakerFinder({ players }: Pick<Game, 'players'>): (voice: string) => string {
  const find = playerFinder(players);
  return (voice) => find(voice) ?? voice;
}

/** Tells the lines whose speaker still follows from their voice. Any other speaker is a person's choice. */
export function speakerIsGuessed(game: Pick<Game, 'players'>): (line: Utterance) => boolean {
  const speakerOf = speakerFinder(game);
  return ({ speaker, voice }) => voice !== undefined && speaker === speakerOf(voice);
}

/** With each guessed speaker under their voice's label, so that naming a voice is no change to its lines. */
export function byVoice(game: Game): Utterance[] {
  const isGuessed = speakerIsGuessed(game);
  return game.utterances.map((line) =>
    line.voice && line.voice !== line.speaker && isGuessed(line) ? { ...line, speaker: line.voice } : line,
  );
}

/** The way back from `byVoice`. */
export function byName(game: Game): Utterance[] {
  const speakerOf = speakerFinder(game);
  return game.utterances.map((line) =>
    line.voice === line.speaker && speakerOf(line.voice) !== line.voice
      ? { ...line, speaker: speakerOf(line.voice) }
      : line,
  );
}
