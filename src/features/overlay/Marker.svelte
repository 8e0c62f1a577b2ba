<script lang="ts">
  import { tick } from 'svelte';
  import { markFrom, sameSeating, seatByMarks, seatingByMarks, type Point } from '../../analysis/edits/marks';
  import { changePlayer } from '../../analysis/edits/players';
  import type { Mark } from '../../game/game';
  import type { Size } from '../../media/picture';
  import { Notices, Playback, use, type OpenGame } from '../../session';
  import { isSeated } from '../../votes/full/words';
  import Pill from './Pill.svelte';
  import { inPixels, tagPlace } from './scene-layout';

  const STEP = 0.02;
  const STEPS: Record<string, Point> = {
    ArrowLeft: { x: -STEP, y: 0 },
    ArrowRight: { x: STEP, y: 0 },
    ArrowUp: { x: 0, y: -STEP },
    ArrowDown: { x: 0, y: STEP },
  };

  let { open, size, ondone }: { open: OpenGame; size: Size; ondone: () => void } = $props();
  const [notices, playback] = [use(Notices), use(Playback)];
  const players = $derived(open.game.players);
  let place = $state(0);
  const player = $derived(players[place]);
  let pressed = $state<Point | null>(null);
  let pointer = $state<Point>({ x: 0.5, y: 0.4 });
  const proposed = $derived(markFrom(pressed ?? pointer, pointer, players.length));
  let surface: HTMLElement;

  $effect(() => {
    playback.pause();
    // After the pause has taken effect, which hands the focus to an open editor.
    void tick().then(() => surface.focus());
  });

  function follow({ clientX, clientY }: PointerEvent): void {
    const { left, top, width, height } = surface.getBoundingClientRect();
    pointer = { x: (clientX - left) / width, y: (clientY - top) / height };
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    follow(event);
    pressed = pointer;
    surface.setPointerCapture(event.pointerId);
  }

  function goOn(): void {
    pressed = null;
    if (++place >= players.length) finish();
  }

  function give(mark: Mark | undefined): void {
    if (player) open.edit((game) => changePlayer(game, player.name, { mark }));
    goOn();
  }

  function finish(): void {
    const [marked, seating] = [open, seatingByMarks(players)];
    ondone();
    if (!seating || (isSeated(marked.game) && sameSeating(seating, marked.game.players))) return;
    const names = seating.map(({ name }) => name).join(', ');
    const run = (): void => {
      notices.dismiss('seating');
      marked.edit(seatByMarks);
    };
    const text = `By the marks they sit in this order, each with the next on their left: ${names}. The vote model can use that, unless the picture is mirrored.`;
    notices.show('seating', 'info', text, { action: { label: 'Use this seating', run } });
  }

  function takeKey(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    const inside = (value: number): number => Math.min(1, Math.max(0, value));
    if (step) pointer = { x: inside(pointer.x + step.x), y: inside(pointer.y + step.y) };
    else if (event.key === 'Enter' || event.key === ' ') give(proposed);
    else if (event.key === 'Escape') finish();
    else return;
    event.preventDefault();
  }
</script>

<button
  class="surface"
  aria-label="Mark {player?.name}: the arrow keys move the box, and Enter places it"
  bind:this={surface}
  onpointerdown={press}
  onpointermove={follow}
  onpointerup={() => pressed && give(proposed)}
  onpointercancel={() => (pressed = null)}
  onkeydown={takeKey}
>
  <svg {...size} aria-hidden="true">
    {#each players as { name, mark } (name)}
      {const isDue = $derived(name === player?.name)}
      {const shown = $derived(isDue ? proposed : mark)}
      {#if shown}
        {const box = $derived(inPixels(shown, size))}
        <rect class={{ isDue }} {...box} rx="6" />
        <Pill text={name} at={tagPlace(box, size)} picture={size} room={box.width} />
      {/if}
    {/each}
  </svg>
</button>
<div class="row tight small prompt">
  <span role="status">Click <b>{player?.name}</b>’s face, or drag a box.</span>
  <button onclick={goOn}>Skip</button>
  {#if player?.mark}<button onclick={() => give(undefined)}>Unmark</button>{/if}
  <button onclick={finish}>Done</button>
</div>

<style>
  .surface {
    display: grid;
    padding: 0;
    background: #0003;
    border: 0;
    border-radius: 0;
    outline-offset: -2px;
    cursor: crosshair;
    pointer-events: auto;
    touch-action: none;
  }
  rect {
    fill: none;
    stroke: #fff;
    stroke-width: 1.5;
  }
  .isDue {
    stroke-dasharray: 5 4;
  }
  .prompt {
    position: absolute;
    inset: auto 0 0;
    padding: 0.15rem 0.4rem;
    background: var(--panel);
    pointer-events: auto;
  }
  .prompt span {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .prompt button {
    padding-block: 0;
  }
</style>
