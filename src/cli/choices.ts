import { LensError } from '../game/errors';

export function oneOf<Choice extends string>(
  flag: string,
  value: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((known) => known === value);
  if (!choice) throw new LensError(`--${flag} takes ${choices.join(' or ')}, not "${value}".`);
  return choice;
}
