import { NO_STRATEGY, STRATEGIES, type Strategy } from '../../game/strategy';

const SPELLINGS: Record<Strategy, RegExp> = {
  'Identity Declaration': /^(identitydeclarations?|identity|declaration)$/,
  Accusation: /^(accusations?|accuse)$/,
  Interrogation: /^interrogations?$/,
  'Call for Action': /^(calls?(for|to)action|cfa|cta)$/,
  Defense: /^defen[sc]es?$/,
  Evidence: /^evidences?$/,
};

function letters(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

export function strategyNamed(name: string): Strategy | null {
  const spelling = letters(name);
  return STRATEGIES.find((strategy) => SPELLINGS[strategy].test(spelling)) ?? null;
}

export function meansNoStrategy(name: string): boolean {
  return ['nostrategy', 'none', ''].includes(letters(name));
}

export interface ParsedLabels {
  labels: Strategy[];
  unknown: string[];
}

export function parseLabels(names: readonly string[]): ParsedLabels {
  const found = names.map(strategyNamed);
  return {
    labels: STRATEGIES.filter((strategy) => found.includes(strategy)),
    unknown: names
      .filter((name, index) => !found[index] && !meansNoStrategy(name))
      .map((name) => name.trim()),
  };
}

/** Several labels in one cell, however they are separated; a Python list too. */
export function parseLabelList(cell: string): ParsedLabels {
  return parseLabels(cell.split(/[,;|/+&\n]|\band\b|['"] ['"]/));
}

export function writeLabelList(labels: readonly Strategy[]): string {
  return labels.length > 0 ? labels.join(' | ') : NO_STRATEGY;
}
