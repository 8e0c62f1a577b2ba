import { isStrategy } from '../../../game/strategy';
import { checkCount, LIMITS } from '../../limits';
import { quote } from '../../reading';
import { guessUnit, numberIn, secondsIn } from './cell-times';
import { CSV_HEADER, isOwnCsvHeader, RECOGNISED_HEADING } from './csv-layout';
import { findHeader, firstDataRow, unknownHeader } from './find-header';
import { meaningsOf, namesAModel, namesATag, unitInHeading } from './headings';
import { markIn, profileOf, type Profile } from './profile';
import { cellOf, type ColumnRole, type Doubt, type Row, type Table, type TableChoice } from './table';

export interface Guess extends Omit<TableChoice, 'sheet'> {
  doubt: Doubt | null;
  /** The roles that were told by content, and not by a heading. */
  inferred: ColumnRole[];
  unitAssumed: boolean;
}

function fits(role: ColumnRole, rank: number, { kind, values, hasLabels }: Profile): boolean {
  if (isStrategy(role))
    return values.length === 0 || values.some((value) => markIn(value) !== null) || hasLabels;
  if (role === 'labels')
    return rank === 0 && kind !== 'prose' ? hasLabels || kind === 'empty' : kind === 'labels';
  if (role === 'start' || role === 'end' || role === 'duration')
    return kind === 'time' || kind === 'counter' || (rank === 0 && role === 'start');
  if (role === 'text') return rank === 0 || kind === 'prose' || kind === 'name';
  return rank === 0 || role !== 'speaker' || !values.some((value) => /^\d+[:.]\d/.test(value));
}

class Guesser {
  readonly roles: ColumnRole[];
  readonly inferred: ColumnRole[] = [];
  doubt: Doubt | null = null;
  readonly #profiles: Profile[];

  constructor(
    private readonly header: Row | undefined,
    private readonly data: Row[],
    width: number,
  ) {
    this.roles = Array<ColumnRole>(width).fill('ignore');
    this.#profiles = this.roles.map((_, column) => profileOf(data, column));
  }

  heading(column: number): string {
    return this.header ? cellOf(this.header, column) : '';
  }

  cells(column: number): string[] {
    return this.data.map((row) => cellOf(row, column));
  }

  unsure(reason: string): void {
    const line = (this.header ?? this.data[0])?.line ?? null;
    this.doubt = { reason: this.doubt ? `${this.doubt.reason} ${reason}` : reason, line };
  }

  #between(columns: number[], what: string): void {
    const names = columns
      .slice(0, 4)
      .map((column) => (this.heading(column) ? quote(this.heading(column)) : column + 1));
    this.unsure(
      `Columns ${names.join(' and ')} could each hold ${what}. Give only the right one the heading “${what.replace('the ', '')}”.`,
    );
  }

  #free(test: (profile: Profile, column: number) => boolean): number[] {
    return this.#profiles.flatMap((profile, column) =>
      this.roles[column] === 'ignore' && test(profile, column) ? column : [],
    );
  }

  #infer(role: ColumnRole, column: number | undefined): void {
    if (column === undefined) return;
    this.roles[column] = role;
    this.inferred.push(role);
  }

  byHeadings(): void {
    const meanings = this.roles.map((_, column) => meaningsOf(this.heading(column)));
    for (const rank of [0, 1]) {
      const wanted = new Set(
        meanings.flat().flatMap((meaning) => (meaning.rank === rank ? meaning.role : [])),
      );
      for (const role of [...wanted].filter((one) => !this.roles.includes(one))) {
        const claims = (column: number): boolean =>
          !!meanings[column]?.some((one) => one.role === role && one.rank === rank);
        const columns = this.#free((profile, column) => claims(column) && fits(role, rank, profile));
        const filled = columns.filter((column) => this.#profiles[column]?.kind !== 'empty');
        const [first = columns[0]] = filled;
        for (const column of role === 'labels' || role === 'game' ? columns : [first])
          if (column !== undefined) this.roles[column] = role;
        const differ = new Set(filled.map((column) => this.cells(column).join())).size > 1;
        if (differ && (role === 'text' || (role === 'speaker' && rank === 0)))
          this.#between(filled, `the ${role}`);
      }
    }
  }

  /** ELAN can write each time in several ways, and a duration besides. */
  timesByContent(): void {
    if (this.roles.includes('start')) return;
    const isClock = (column: number): boolean =>
      !!this.#profiles[column]?.values.some((value) => numberIn(value) === null);
    const headed = this.roles.includes('text') && !this.inferred.includes('text');
    const columns = this.#free(
      ({ kind, filled, values }, column) =>
        kind === 'time' &&
        filled > 0.5 &&
        !values.every((value) => markIn(value) !== null) &&
        (!headed || isClock(column)),
    );
    const times = new Map(
      columns.map((column) => [
        column,
        this.cells(column)
          .slice(0, 200)
          .map((cell) => secondsIn(cell) ?? 0),
      ]),
    );
    const agree = (first: number[] = [], second: number[] = []): boolean =>
      [1, 1000, 0.001].some(
        (scale) =>
          first.filter(
            (time, row) => Math.abs(time - (second[row] ?? 0) * scale) <= 0.05 * Math.max(1, scale),
          ).length >=
          first.length * 0.8,
      );
    const distinct = columns.filter(
      (column, place) =>
        !columns.slice(0, place).some((earlier) => agree(times.get(earlier), times.get(column))),
    );
    const [start, end, ...others] = distinct.some(isClock) ? distinct.filter(isClock) : distinct;
    // A column headed "time" is not passed over in silence, however little of it can be read.
    const [unreadable] = this.#free(
      (_, column) =>
        /time/i.test(this.heading(column)) && meaningsOf(this.heading(column))[0]?.role === 'start',
    );
    if (start === undefined && unreadable !== undefined) this.roles[unreadable] = 'start';
    this.#infer('start', start);
    if (start === undefined || end === undefined) return;
    const lengths = times.get(end)?.map((time, row) => time - (times.get(start)?.[row] ?? 0)) ?? [];
    const ordered = lengths.filter((length) => length >= 0).length >= lengths.length * 0.9;
    if (ordered) this.#infer('end', end);
    const unexplained = ordered ? others.some((column) => !agree(lengths, times.get(column))) : !isClock(end);
    if (unexplained) this.#between(distinct, 'the start');
  }

  textByContent(): void {
    if (this.roles.includes('text')) return;
    const prose = this.#free(({ kind }) => kind === 'prose');
    const isFull = ({ kind, filled }: Profile): boolean => kind === 'name' && filled > 0.9;
    const tiers = this.#free(
      (profile, column) =>
        this.heading(column) !== '' && /prose|name|labels/.test(profile.kind) && !isFull(profile),
    );
    const fromElan = /^begin time - /i.test(this.heading(this.roles.indexOf('start')));
    const takeTurns = tiers.length > 1 && prose.every((column) => this.#profiles[column]?.filled !== 1);
    const hasSpeakers = this.roles.includes('speaker') || this.roles.includes('tier');
    if (!hasSpeakers && prose.length > 0 && (fromElan || (takeTurns && this.#free(isFull).length === 0))) {
      for (const column of tiers) this.roles[column] = 'speech';
      return;
    }
    const full = prose.filter((column) => (this.#profiles[column]?.filled ?? 0) > 0.5);
    this.#infer('text', full[0]);
    if (full.length > 1) this.#between(full, 'the text');
    if (full.length === 0)
      this.unsure('No column holds the spoken text, as far as can be told. Give it the heading “text”.');
  }

  speakerByContent(): void {
    if (this.roles.includes('speaker') || this.roles.includes('speech') || this.roles.includes('tier'))
      return;
    const varies = (values: string[]): boolean =>
      !this.header || values.length < 3 || new Set(values).size > 1;
    const names = this.#free(
      ({ kind, filled, values }, column) =>
        kind === 'name' && filled > 0.3 && varies(values) && !namesATag(this.heading(column)),
    );
    // ELAN: tier, perhaps participant, then start and end.
    const start = this.roles.indexOf('start');
    if (
      !this.header &&
      this.roles.includes('end') &&
      names[0] === 0 &&
      start <= 2 &&
      names.every((column) => column < start)
    ) {
      this.#infer('tier', 0);
      return this.#infer('speaker', names[1]);
    }
    this.#infer('speaker', names[0]);
    if (names.length > 1) this.#between(names, 'the speaker');
  }

  labelsByContent(): void {
    if (this.roles.some((role) => role === 'labels' || isStrategy(role))) return;
    const columns = this.#free(({ kind }, column) => kind === 'labels' && !namesAModel(this.heading(column)));
    this.#infer('labels', columns[0]);
    if (columns.length > 1) this.#between(columns, 'the labels');
  }

  /** All but what says nothing new: this project's own output, row numbers, and ELAN's times in other units. */
  keepTheRest(): void {
    const isOwnCsv = isOwnCsvHeader(this.header?.cells ?? []);
    const hasTiers = this.roles.includes('tier') || this.roles.includes('speech');
    const isNew = ({ kind }: Profile, column: number): boolean => {
      const heading = this.heading(column);
      if (isOwnCsv && [...CSV_HEADER, RECOGNISED_HEADING].includes(heading)) return false;
      if (kind === 'empty' && this.cells(column).every((cell) => cell === '')) return false;
      return hasTiers ? !/time|counter/.test(kind) : heading !== '' || kind !== 'counter';
    };
    for (const column of this.#free(isNew)) this.roles[column] = 'own';
  }
}

export function guessColumns({ rows }: Table): Guess {
  const width = rows.reduce(
    (widest, { cells }) => Math.max(widest, cells.findLastIndex((cell) => cell.trim() !== '') + 1),
    0,
  );
  checkCount(width, LIMITS.columns, 'column');
  checkCount(rows.length, LIMITS.records, 'row');
  const headerRow = findHeader(rows) ?? unknownHeader(rows, width);
  const data = rows.slice(headerRow === null ? firstDataRow(rows) : headerRow + 1);
  const guesser = new Guesser(rows[headerRow ?? -1], data, width);
  const { roles, inferred } = guesser;
  guesser.byHeadings();
  guesser.timesByContent();
  guesser.textByContent();
  guesser.speakerByContent();
  guesser.labelsByContent();
  guesser.keepTheRest();

  const [start, speakers] = [roles.indexOf('start'), guesser.cells(roles.indexOf('speaker'))];
  if (
    headerRow === null &&
    start < 0 &&
    (speakers[0] === '' || speakers.lastIndexOf(speakers[0] ?? '') === 0)
  ) {
    guesser.unsure(
      'It is not clear whether the first row is a header. Use the headings “speaker”, “time” and “text”.',
    );
  }
  const cellsOf = (role: ColumnRole): string[] => guesser.cells(roles.indexOf(role));
  // A duration in a unit of its own says nothing of the start's.
  const duration = unitInHeading(guesser.heading(roles.indexOf('duration'))) ? [] : cellsOf('duration');
  const times = { start: cellsOf('start'), end: cellsOf('end'), duration, text: cellsOf('text') };
  const { unit, unclear, assumed = false } = guessUnit(guesser.heading(start), times);
  if (unclear) guesser.unsure(unclear);
  return { headerRow, roles, timeUnit: unit, doubt: guesser.doubt, inferred, unitAssumed: assumed };
}
