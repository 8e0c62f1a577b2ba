/**
 * The area under the ROC curve: how often a true case scores above a false one, with ties as a half.
 * Scores of 0 and 1 give the paper's "AUC" of hard predictions. NaN unless there are cases of both kinds.
 */
export function aucOf(cases: readonly { score: number; happened: boolean }[]): number {
  const sorted = cases.toSorted((one, other) => one.score - other.score);
  let [falseBelow, falseTied, trueTied, wins] = [0, 0, 0, 0];
  sorted.forEach(({ score, happened }, index) => {
    if (happened) trueTied++;
    else falseTied++;
    if (sorted[index + 1]?.score === score) return;
    wins += trueTied * (falseBelow + falseTied / 2);
    [falseBelow, falseTied, trueTied] = [falseBelow + falseTied, 0, 0];
  });
  return wins / (falseBelow * (cases.length - falseBelow));
}
