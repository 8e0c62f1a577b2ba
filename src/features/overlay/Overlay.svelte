<script lang="ts" module>
  import { Setting } from '../../session';

  const overlay = new Setting('overlay', ['on', 'off']);
</script>

<script lang="ts">
  import { tick } from 'svelte';
  import { leastFontIn } from '../../controls/least-font';
  import { Library, Navigation, use } from '../../session';
  import { VideoStage } from '../video';
  import Marker from './Marker.svelte';
  import Scene from './Scene.svelte';

  const [library, navigation, video] = [use(Library), use(Navigation), use(VideoStage)];
  const open = $derived(library.current);
  const players = $derived(open?.game.players ?? []);
  const hasMarks = $derived(players.some(({ mark }) => mark));
  let marking = $derived((void open, false));
  let [roomWidth, roomHeight] = $state([0, 0]);
  let room = $state<HTMLElement>();
  let markButton = $state<HTMLElement>();

  /** The picture as the player fits it into its box. */
  const size = $derived.by(() => {
    if (!video.pictureSize || roomWidth === 0) return null;
    const { width, height } = video.pictureSize;
    const scale = Math.min(roomWidth / width, roomHeight / height);
    return { width: width * scale, height: height * scale };
  });

  const leastFont = $derived(room && roomWidth > 0 ? leastFontIn(room) : 0);

  /** Only the top layer shows above a video that fills the screen by itself. */
  function followFullScreen(): void {
    if (!room) return;
    room.popover = document.fullscreenElement instanceof HTMLVideoElement ? 'manual' : null;
    if (room.popover) room.showPopover();
  }

  async function stopMarking(): Promise<void> {
    marking = false;
    await tick();
    markButton?.focus();
  }
</script>

<svelte:document onfullscreenchange={followFullScreen} />

{#if open?.video && players.length > 0}
  <div class="room" bind:this={room} bind:clientWidth={roomWidth} bind:clientHeight={roomHeight}>
    {#if size && marking}
      <Marker {open} {size} ondone={stopMarking} />
    {:else if size && hasMarks && overlay.value === 'on'}
      <Scene {open} size={{ ...size, leastFont }} />
    {/if}
  </div>
  {#if size && !marking}
    <div class={['row tight small overlay-tools', { shy: hasMarks }]}>
      {#if navigation.view === 'game'}
        <button bind:this={markButton} onclick={() => ((marking = true), (overlay.value = 'on'))}>
          Mark players
        </button>
      {/if}
      {#if hasMarks}
        <button onclick={() => (overlay.value = overlay.value === 'on' ? 'off' : 'on')}>
          {overlay.value === 'on' ? 'Hide' : 'Show'} names and arrows
        </button>
      {/if}
    </div>
  {/if}
{/if}

<style>
  .room {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    width: auto;
    height: auto;
    margin: 0;
    padding: 0;
    overflow: hidden;
    background: none;
    border: 0;
    pointer-events: none;
  }
  .room:popover-open {
    position: fixed;
  }
  .overlay-tools {
    position: absolute;
    top: 0.3rem;
    right: 0.3rem;
  }
  .overlay-tools button {
    padding-block: 0;
    color: #fff;
    background: #10131c;
    border-color: #fff6;
  }
  /* Like the player's own controls, they make way for the picture. */
  @media (hover: hover) {
    :global(.player:not(:hover)) > .shy:not(:focus-within) {
      opacity: 0;
    }
  }
</style>
