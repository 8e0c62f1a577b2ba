// @vitest-environment happy-dom
import { range } from 'd3';
import { describe, expect, it } from 'vitest';
import { mainCharges, mostInvolved, whoToWhom, type Direction } from '../../../src/analysis/who-to-whom';
import { drawWhoToWhom, whoToWhomTable, type WhoToWhomOptions } from '../../../src/charts/who-to-whom';
import { talk } from '../../support/moves';

const names = ['Ada', 'Ben', 'Cy'];
const { exchanges, untold } = whoToWhom(
  names,
  talk(
    'Ada: defend Ben; ask Cy',
    'Cy: accuse Ada',
    'Ada: accuse Ben; vote Ben',
    'Ada: accuse; claim Seer',
    '?: ask Ben',
    'Narrator: ask Ben',
    'Ada: accuse Ben',
  ),
);

it('counts each kind by speaker and target, and apart what lacks either', () => {
  expect(whoToWhomTable(exchanges, String).rows).toEqual([
    ['Ada', 'Ben', 2, 1, 0, '2'],
    ['Ada', 'Cy', 0, 0, 1, null],
    ['Cy', 'Ada', 1, 0, 0, '1'],
  ]);
  expect(untold).toBe(3);
});

it('finds the main charges, in order of time, and a turn after a defence', () => {
  const turn = { speaker: 'Ada', target: 'Ben', count: 2, since: 2, defended: 0 };
  expect(mainCharges(exchanges, 5)).toEqual([{ speaker: 'Cy', target: 'Ada', count: 1, since: 1 }, turn]);
  expect(mainCharges(exchanges, 1)).toEqual([turn]);
});

it('keeps the most involved of many players, in their order', () => {
  expect(mostInvolved(['Zed', 'Cy', 'Ben', 'Ada'], exchanges, 2)).toEqual(['Ben', 'Ada']);
});

describe('the matrix', () => {
  function drawn(more: Partial<WhoToWhomOptions> = {}) {
    const svg = document.body.appendChild(document.createElementNS('http://www.w3.org/2000/svg', 'svg'));
    const draw = (later = {}) =>
      drawWhoToWhom(svg, {
        colourOf: () => 'black',
        names,
        exchanges,
        width: 500,
        fontSize: 15,
        ...more,
        ...later,
      });
    draw();
    return { svg, draw, cells: [...svg.querySelectorAll<SVGElement>('.cell')] };
  }
  const focused = () => document.activeElement?.getAttribute('aria-label');
  const press = (key: string) => document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', { key }));

  it('names itself without the word that finds the vote charts, and each cell by its counts', () => {
    const { svg, cells } = drawn();
    expect(svg.getAttribute('aria-label')).toMatch(/^Who to whom(?!.*vote)/i);
    expect(cells).toHaveLength(6);
    expect(cells[0]!.getAttribute('aria-label')).toBe('Ada to Ben: 2 accusations, 1 defence');
    expect([...cells[0]!.querySelectorAll('text')].map((text) => text.textContent)).toEqual(['A2', 'D1']);
  });

  it('is one tab stop, walked by rows and columns, that keeps the focus when it is drawn again', () => {
    const chosen: Direction[] = [];
    const { svg, cells, draw } = drawn({ onSelect: (direction) => chosen.push(direction) });
    cells[0]!.focus();
    press('ArrowDown');
    expect(focused()).toBe('Cy to Ben: nothing');
    press('ArrowLeft');
    draw({ exchanges: [] });
    expect([...svg.querySelectorAll('[tabindex="0"]')]).toEqual([document.activeElement]);
    expect(focused()).toBe('Cy to Ada: nothing');
    press('Enter');
    expect(chosen).toMatchObject([{ speaker: 'Cy', target: 'Ada' }]);
  });

  it('keeps twelve long names inside a narrow chart', () => {
    const long = range(12).map((place) => `${place} Maximiliane von Hohenzollern`);
    const { svg, cells } = drawn({ names: long, width: 350 });
    const lefts = cells.map((cell) => parseFloat(cell.getAttribute('transform')!.slice('translate('.length)));
    expect(Math.max(...lefts)).toBeLessThan(330);
    expect(svg.querySelectorAll('[transform*=rotate]')).toHaveLength(12);
    expect(svg.outerHTML).not.toContain('NaN');
  });
});
