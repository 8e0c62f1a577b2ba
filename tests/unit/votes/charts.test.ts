// @vitest-environment happy-dom
import { range } from 'd3';
import { describe, expect, it } from 'vitest';
import { drawExpectedVotes } from '../../../src/charts/expected-votes';
import { ringOfSeats } from '../../../src/charts/ring-layout';
import { drawVoteGraph, voteGraphTable } from '../../../src/charts/vote-graph';
import { drawVoteWeights, voteWeightsTable, WEIGHT_COLOURS } from '../../../src/charts/vote-weights';
import { newPlayer } from '../../../src/game/game';
import { termsOf, type Forecast, type Term } from '../../../src/votes/forecast';
import { PAPER_FEATURES } from '../../../src/votes/paper/tally';
import { SHIPPED_WEIGHTS } from '../../../src/votes/shipped-weights';
import { chancesOf } from '../../../src/votes/verdict';

const newSvg = () => document.createElementNS('http://www.w3.org/2000/svg', 'svg');
const markupOf = (svg: SVGSVGElement) => `${svg.outerHTML.replaceAll('><', '>\n<')}\n`;
const namesIn = (svg: SVGSVGElement, selector: string) =>
  [...svg.querySelectorAll(selector)].map((mark) => mark.getAttribute('aria-label'));

describe('the vote graph', () => {
  const shares = [
    [0, 0.1, 0.9],
    [0.3, 0, 0.7],
    [0.6, 0.4, 0],
  ];
  const forecast: Forecast = {
    probabilities: shares,
    shares,
    expectedVotes: [0.9, 0.5, 1.6],
    likeliest: [2, 2, 0],
    chances: chancesOf(shares),
  };
  const players = [
    { name: 'Ada', startRole: 'Seer', endRole: 'Robber', votedFor: '<i>Cy</i>' },
    { ...newPlayer('Bruno'), votedFor: 'Ada' },
    newPlayer('<i>Cy</i>'),
  ];
  const options = { players, forecast, width: 360, height: 300, fontSize: 15 };

  it('matches its snapshot, and keeps the truth back', async () => {
    const svg = newSvg();
    drawVoteGraph(svg, options);
    expect(svg.querySelector('i')).toBeNull();
    expect(svg.outerHTML + JSON.stringify(voteGraphTable(options))).not.toMatch(/Seer|a hit|a miss|Voted/);
    await expect(
      markupOf(svg)
        .replaceAll(/<(\/?)i>/g, '[$1i]')
        .replaceAll(/&lt;(\/?)i&gt;/g, '[$1i]'),
    ).toMatchFileSnapshot('snapshots/vote-graph.svg');
  });

  it('marks hits and misses on the same elements once revealed', () => {
    const svg = newSvg();
    drawVoteGraph(svg, options);
    const first = svg.querySelector('.arrow');
    drawVoteGraph(svg, { ...options, revealed: true });
    expect(svg.querySelector('.arrow')).toBe(first);
    expect(svg.textContent).toContain('→ Robber');
    expect(namesIn(svg, '.arrow').filter((name) => name!.includes(','))).toEqual([
      'Ada votes for <i>Cy</i>: 90%, a hit',
      'Bruno votes for Ada: 30%, the true vote',
      'Bruno votes for <i>Cy</i>: 70%, a miss',
    ]);
  });

  it.each(range(3, 13))('seats %i players apart, inside a small box', (count) => {
    const seats = ringOfSeats(Array<number>(count).fill(80), 24, 330, 250);
    for (const [index, { x, y }] of seats.entries()) {
      expect([x >= 40, x <= 290, y >= 12, y <= 238]).toEqual([true, true, true, true]);
      expect(
        seats.slice(0, index).filter((other) => Math.abs(other.x - x) < 80 && Math.abs(other.y - y) < 24),
      ).toEqual([]);
    }
  });
});

describe('the weights', () => {
  const size = { name: 'Vote weights', width: 600, fontSize: 15 };

  it('are drawn as in Figure 6', () => {
    const svg = newSvg();
    const terms = termsOf(PAPER_FEATURES.slice(0, 14), SHIPPED_WEIGHTS.paper26);
    drawVoteWeights(svg, { terms, intercept: 0, ...size });
    const [zero, one] = [...svg.querySelectorAll('circle')].map((circle) =>
      Number(circle.getAttribute('cy')),
    ) as [number, number];
    const lines = [...svg.querySelectorAll('.line')];
    expect(zero).toBeLessThan(one);
    expect(lines).toHaveLength(14);
    terms.forEach(({ weight, side }, index) => {
      const [fromX, , , toY] = lines[index]!.getAttribute('d')!
        .match(/[\d.]+/g)!
        .map(Number);
      expect(fromX! < 300).toBe(side === 'voter');
      expect([toY, lines[index]!.getAttribute('stroke')]).toEqual(
        weight < 0 ? [zero, WEIGHT_COLOURS.negative] : [one, WEIGHT_COLOURS.positive],
      );
    });
    const opacities = range(14)
      .sort((a, b) => Math.abs(terms[a]!.weight) - Math.abs(terms[b]!.weight))
      .map((index) => Number(lines[index]!.getAttribute('stroke-opacity')));
    expect(opacities).toEqual([...new Set(opacities)].sort());
  });

  it('become contributions that add up to the logit', async () => {
    const terms: Term[] = [
      { id: 'a', label: 'Defense', side: 'voter', weight: -2, value: 0.25 },
      { id: 'b', label: 'Evidence', side: 'candidate', weight: 3, value: 0.5 },
      { id: 'c', label: 'Seer', side: 'role', weight: 0.125, value: 1 },
    ];
    const figure = {
      terms,
      intercept: -0.25,
      pair: { voter: 'Ada', candidate: 'Bruno', probability: 0.706 },
    };
    const svg = newSvg();
    drawVoteWeights(svg, { ...figure, ...size });
    expect(svg.querySelector('.summary')!.textContent).toContain('logit +0.875: 71%');
    expect(voteWeightsTable(figure).rows.map((row) => row.at(-1))).toEqual([-0.5, 1.5, 0.125, -0.25, 0.875]);
    await expect(markupOf(svg)).toMatchFileSnapshot('snapshots/vote-weights.svg');
  });
});

it('draws expected votes over time', async () => {
  const moments = [
    { time: 0, heard: 0, expectedVotes: [1, 1, 1] },
    { time: 30, heard: 1, expectedVotes: [0.5, 0.5, 2] },
  ];
  const svg = newSvg();
  drawExpectedVotes(svg, {
    names: ['Ada', 'Bruno', 'Cleo'],
    moments,
    duration: 60,
    width: 1000,
    height: 105,
    fontSize: 15,
  });
  await expect(markupOf(svg)).toMatchFileSnapshot('snapshots/expected-votes.svg');
});
