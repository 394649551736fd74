import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { workerRuntimeForVite } from './scripts/worker-runtime.ts';

/** Turns Vite's output into shell.html: the page with its code and styles inline, and no suites. */
function inlineShell(): Plugin {
  return {
    name: 'lockstep:inline-shell',
    enforce: 'post',
    generateBundle(_, bundle) {
      const take = (extension: string): string => {
        const [name, ...others] = Object.keys(bundle).filter((key) => key.endsWith(extension));
        if (!name || others.length > 0) this.error(`the shell needs exactly one ${extension} file`);
        const file = bundle[name]!;
        delete bundle[name];
        return file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();
      };
      // Either sequence would end the element early, or keep it from ending.
      const script = take('.js').replace(/<(?=\/script|!--)/gi, '\\x3c');
      const style = take('.css');
      const source = take('.html')
        .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${style}</style>`)
        .replace(/\s*<script type="module"[^>]*><\/script>/, '')
        .replace('</body>', () => `<script type="module">${script}</script></body>`);
      this.emitFile({ type: 'asset', fileName: 'shell.html', source });
    },
  };
}

export default defineConfig({
  base: './',
  plugins: [react(), workerRuntimeForVite, inlineShell()],
  build: {
    target: ['chrome123', 'firefox128', 'safari17.5'],
    emptyOutDir: false,
    modulePreload: false,
    assetsInlineLimit: () => true,
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});
