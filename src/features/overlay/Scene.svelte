<script lang="ts">
  import { groups } from 'd3';
  import { PLAYER_COLOURS, STRATEGY_STYLE } from '../../charts/palette';
  import { MOVE_VERBS, phraseOf } from '../../game/move-wording';
  import { movesOf, type MoveKind } from '../../game/moves';
  import type { Strategy } from '../../game/strategy';
  import { counted } from '../../game/wording';
  import type { Size } from '../../media/picture';
  import { Playback, Results, Spotlight, use, type OpenGame } from '../../session';
  import { VoteState } from '../votes';
  import Pill from './Pill.svelte';
  import { curveBetween, fontSizeIn, footOf, inPixels, tagPlace } from './scene-layout';

  /** Each move has the colour of the strategy that it mostly goes with. */
  const STRATEGY_OF: Record<MoveKind, Strategy> = {
    claim: 'Identity Declaration',
    accuse: 'Accusation',
    defend: 'Defense',
    vote: 'Call for Action',
    ask: 'Interrogation',
    swap: 'Evidence',
  };
  /** Under the player whom an arrow points at. */
  const RECEIVED: Partial<Record<MoveKind, string>> = {
    accuse: 'accused',
    defend: 'defended',
    vote: 'vote urged',
    ask: 'asked',
  };
  /** An arrow stays this long after its line, unless the next line comes first. */
  const LINGER_SECONDS = 2;

  let { open, size }: { open: OpenGame; size: Size & { leastFont: number } } = $props();
  const [playback, results, spotlight, votes] = [use(Playback), use(Results), use(Spotlight), use(VoteState)];
  const { players, utterances } = $derived(open.game);
  const boxes = $derived(
    new Map(players.flatMap(({ name, mark }) => (mark ? [[name, inPixels(mark, size)] as const] : []))),
  );
  const unit = $derived(fontSizeIn(size));

  /** The picture is like a dark page, whatever the theme. */
  const colourOf = (name: string | null): string =>
    PLAYER_COLOURS[players.findIndex((player) => player.name === name) % PLAYER_COLOURS.length]?.dark ??
    '#fff';

  const line = $derived(utterances[playback.index]);
  const hasFaded = $derived.by(() => {
    const [{ start = null, end = null } = {}, moment] = [line, open.clock.moments[playback.index]];
    if (start === null || end === null || !moment) return false;
    return playback.time > moment.time + end - start + LINGER_SECONDS;
  });
  const isOver = $derived(line !== undefined && line === utterances.at(-1));
  const said = $derived(isOver || hasFaded ? undefined : line);
  const moves = $derived(said ? movesOf(said, results.predictions[playback.index]) : []);
  const statements = $derived(moves.filter(({ kind }) => kind === 'claim' || kind === 'swap'));
  const speaker = $derived(boxes.get(said?.speaker ?? ''));

  const arrows = $derived.by(() => {
    const between = (kind: MoveKind, from: string | null = null, to: string | null = null) => {
      const [one, other] = [boxes.get(from ?? ''), boxes.get(to ?? '')];
      if (!one || !other || one === other) return [];
      const name = `${from} ${isOver ? 'votes for' : MOVE_VERBS[kind]} ${to}`;
      return [
        {
          kind,
          name,
          to,
          target: other,
          ...STRATEGY_STYLE[STRATEGY_OF[kind]],
          stroke: isOver ? colourOf(from) : STRATEGY_STYLE[STRATEGY_OF[kind]].colour,
          ...curveBetween(one, other, size),
        },
      ];
    };
    if (isOver) {
      return players.flatMap(({ name, votedFor }) =>
        between('vote', name, votes.revealed ? votedFor : votes.predictedVoteOf(name)),
      );
    }
    const all = moves
      .filter((move) => !statements.includes(move))
      .sort((one, other) => other.probability - one.probability)
      .flatMap(({ kind, players: [target] }) => between(kind, said?.speaker, target));
    // Two moves at one player would lie on each other, so the likelier stands.
    return all.filter((arrow) => arrow === all.find(({ to }) => to === arrow.to));
  });
  const heading = $derived(isOver && arrows.length > 0 && (votes.revealed ? 'The votes' : 'Predicted votes'));
  const description = $derived(
    [
      'Players in the picture',
      speaker && `${said?.speaker} speaks`,
      heading,
      ...arrows.map(({ name }) => name),
    ]
      .filter(Boolean)
      .join('. '),
  );
</script>

<svg width={size.width} height={size.height} role="img" aria-label={description}>
  {#each boxes as [name, box] (name)}
    {const chosen = $derived(spotlight.chosen.includes(name))}
    {#if chosen || box === speaker}
      <rect
        class={{ chosen, speaker: box === speaker }}
        {...box}
        rx={unit}
        fill="none"
        stroke={colourOf(name)}
        stroke-width={unit / (chosen ? 4 : 8)}
      />
    {/if}
  {/each}
  {#each arrows as { name, stroke: colour, path, tip, direction } (name)}
    <g class="pointer" fill="none" stroke-linecap="round" stroke-linejoin="round">
      {#each [{ stroke: '#000a', width: 0.5 }, { stroke: colour, width: 0.3 }] as { stroke, width } (stroke)}
        <g {stroke} stroke-width={width * unit}>
          <path d={path} />
          <path
            d="M{-unit * 0.8},{-unit * 0.5}L0,0L{-unit * 0.8},{unit * 0.5}"
            transform="translate({tip.x},{tip.y}) rotate({direction})"
          />
        </g>
      {/each}
    </g>
  {/each}
  {#each groups(arrows, ({ to }) => to) as [to, [first, ...more]] (to)}
    {#if first}
      {const { kind, colour, ink, target } = $derived(first)}
      {const text = $derived(isOver ? counted(more.length + 1, 'vote') : (RECEIVED[kind] ?? ''))}
      <Pill {text} at={footOf(target)} picture={size} {colour} {ink} />
    {/if}
  {/each}
  {#each boxes as [name, box] (name)}
    {const lit = $derived(
      box === speaker || spotlight.chosen.includes(name)
        ? { colour: colourOf(name), ink: '#111' }
        : { ink: colourOf(name) },
    )}
    <Pill text={name} at={tagPlace(box, size)} picture={size} room={box.width} {...lit} />
  {/each}
  {#if speaker}
    {#each statements as move, place (place)}
      {const { colour, ink } = $derived(STRATEGY_STYLE[STRATEGY_OF[move.kind]])}
      {const at = $derived(footOf(speaker, 1.6 * unit * place))}
      <Pill text={phraseOf(move)} {at} picture={size} {colour} {ink} />
    {/each}
  {/if}
  {#if heading}<Pill text={heading} at={{ x: size.width / 2, y: 1.3 * unit }} picture={size} />{/if}
</svg>

<style>
  @media (prefers-reduced-motion: no-preference) {
    .pointer {
      animation: appear 0.25s;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
