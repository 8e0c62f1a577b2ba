<script lang="ts">
  /** Each number is a cell: warm above zero, cool below. */
  let { values, rows }: { values: Float32Array | undefined; rows: number } = $props();
  const [WARM, COOL] = [
    [232, 105, 26],
    [60, 140, 230],
  ];

  function paint(canvas: HTMLCanvasElement): void {
    if (!values) return;
    const image = new ImageData(Math.ceil(values.length / rows), rows);
    const spread = Math.hypot(...values) / Math.sqrt(values.length);
    values.forEach((value, index) =>
      image.data.set([...(value > 0 ? WARM : COOL), (128 * Math.abs(value)) / spread], 4 * index),
    );
    [canvas.width, canvas.height] = [image.width, image.height];
    canvas.getContext('2d')?.putImageData(image, 0, 0);
  }
</script>

{#if values}
  <div role="img" aria-label="An embedding of {values.length} numbers"><canvas {@attach paint}></canvas></div>
{/if}

<style>
  canvas {
    display: block;
    width: 100%;
    min-height: 0.7rem;
    background: var(--raised);
    border-radius: 2px;
    image-rendering: pixelated;
  }
</style>
