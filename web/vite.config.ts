import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { notices } from './notices.ts';
import { sampleGallery } from './sample_gallery.ts';
import { typeset } from './typeset.ts';

export default defineConfig({
  base: './',
  plugins: [
    sampleGallery(),
    notices(),
    typeset(),
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: 'Sparseye',
        short_name: 'Sparseye',
        description: 'Recognise people from the eye region, on your device.',
        lang: 'en-GB',
        theme_color: '#12332f',
        background_color: '#f5f2ea',
        icons: [{ src: 'icon.png', sizes: '512x512', type: 'image/png' }],
      },
      workbox: {
        globPatterns: ['**/*'],
        // The plugin adds the manifest, and the page never loads the comparison recognisers.
        globIgnores: ['manifest.webmanifest', '**/comparisons*'],
        maximumFileSizeToCacheInBytes: 32 * 2 ** 20,
        ignoreURLParametersMatching: [/./],
        navigateFallback: null, // Screens live in the hash, and other addresses below the site are not ours.
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
  worker: { format: 'es' },
  // The content security policy refuses data: addresses.
  build: { assetsInlineLimit: 0 },
});
