import { defineConfig } from 'vite';
import { sampleGallery } from './sample_gallery.ts';

export default defineConfig({
  base: './',
  plugins: [sampleGallery()],
  worker: { format: 'es' },
  // The content security policy refuses data: addresses.
  build: { assetsInlineLimit: 0 },
});
