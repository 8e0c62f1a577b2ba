export const MOVE_KINDS = ['claim', 'accuse', 'defend', 'vote', 'ask', 'swap'] as const;

export type MoveKind = (typeof MOVE_KINDS)[number];
