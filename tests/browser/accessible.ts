import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** What axe finds in the page, or in the parts that the selectors name. */
export async function violationsIn(page: Page, ...selectors: string[]) {
  // The page has no frames, so axe needs no second tab. Nor need it describe every node that passes.
  const quick = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const axe = selectors.reduce((builder, selector) => builder.include(selector), quick);
  return (await axe.analyze()).violations;
}

/** No serious axe finding in the page, or in the parts that the selectors name. */
export async function expectAccessible(page: Page, ...selectors: string[]) {
  const violations = await violationsIn(page, ...selectors);
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}
