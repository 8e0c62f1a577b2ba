import { WEIGHT_COLOURS } from './vote-weights';

/** What a saved chart says under itself, for a reader who has not seen the page. */
export interface Legend {
  /** A colour may be any that the page's CSS knows. */
  swatches?: readonly { colour: string; name: string }[];
  howToRead?: string;
}

export function voteGraphLegend(revealed: boolean): Legend {
  const arrows =
    'An arrow runs from a voter to a candidate, has the voter’s colour if it is their likeliest, and is thicker the likelier a model finds that vote.';
  const rest = revealed
    ? '✓ is a predicted vote that was cast, ✗ one that was not, and a dashed arrow a true vote that the model missed.'
    : 'A voter’s likeliest vote is in their colour, with its chance. “Out” is a player’s chance of being voted out.';
  return { howToRead: `${arrows} ${rest}` };
}

export function voteWeightsLegend(ofPair: boolean): Legend {
  const amount = ofPair ? 'contribution to this pair’s vote (weight × value)' : 'weight';
  return {
    swatches: [
      { colour: WEIGHT_COLOURS.positive, name: 'Towards a vote for the candidate' },
      { colour: WEIGHT_COLOURS.negative, name: 'Away from it' },
    ],
    howToRead: `The stronger a line’s colour, the larger the feature’s ${amount}.`,
  };
}

export const PINS_LEGEND: Legend = {
  howToRead: 'Numbered pins are turning points: the lines that moved the predicted outcome most.',
};

export const EXPECTED_VOTES_LEGEND: Legend = {
  howToRead:
    'Time runs to the right. A lane is filled as high as the votes that a model expects against its player: to the top for everyone else’s.',
};

export const MOTION_LEGEND: Legend = {
  howToRead:
    'Time runs to the right, with a bar for each line spoken: the higher, the more that part of the picture changes.',
};

export const WAVEFORM_LEGEND: Legend = { howToRead: 'Time runs to the right. A taller bar is louder.' };

export const WHO_TO_WHOM_LEGEND: Legend = {
  howToRead:
    'A row’s player speaks of or to a column’s, as a model heard it, with any corrections. The deeper a cell’s tint, the more accusations.',
};

export const RATES_LEGEND: Legend = {
  howToRead:
    'A dot is a group’s rate, and the line through it its 95% interval. A hollow dot has no interval. Each panel has its own scale.',
};
