/** A chart's numbers. The first cell of a row names it; null is an empty cell. */
export interface ChartTable {
  columns: string[];
  rows: (string | number | null)[][];
}
