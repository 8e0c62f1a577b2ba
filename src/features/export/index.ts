import type { Feature, Needs } from '../../session';

export function exportFeature(needs: Needs<'results' | 'scheduler'>): Feature {
  return {
    viewState: async () => [new (await import('./exporter')).Exporter(needs)],
    dialog: { button: 'Export', title: 'Save and export', load: () => import('./ExportPanel.svelte') },
  };
}
