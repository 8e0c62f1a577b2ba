import { asColumns } from '../../game/columns';
import { LensError } from '../../game/errors';
import type { Game } from '../../game/game';
import { LONGEST_NAME } from '../../game/limits';
import { valueIn } from '../../game/tags';
import { whole } from '../../game/wording';
import { tidyName } from './players';

/** The schema drops these keys, so they would not survive a reload. */
const RESERVED = ['__proto__', 'constructor', 'prototype'];

function checkLength(text: string): void {
  if (text.length > LONGEST_NAME) throw new LensError(`A tag holds up to ${whole(LONGEST_NAME)} characters.`);
}

export function spellingIn(known: readonly string[], name: string): string {
  return known.includes(name)
    ? name
    : (known.find((one) => one.toLowerCase() === name.toLowerCase()) ?? name);
}

/** A tag's name as typed, or as it is spelt among `known` already. */
export function tagName(typed: string, known: readonly string[]): string {
  const name = spellingIn(known, tidyName(typed));
  if (!name) throw new LensError('A tag needs a name.');
  if (RESERVED.includes(name)) throw new LensError(`A tag cannot be called “${name}”. Choose another name.`);
  checkLength(name);
  return name;
}

/** An empty value takes the tag off. */
export function setTag(game: Game, name: string, typed: string): Game {
  const value = tidyName(typed);
  checkLength(value);
  if (value === (valueIn(game, name) ?? '')) return game;
  const { columns: old, ...rest } = game;
  const cells = Object.entries({ ...old, [name]: value }).filter(([heading]) => value || heading !== name);
  return { ...rest, ...asColumns(cells) };
}
