import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import sirv from 'sirv';

/** A plain static host with no special headers and no compression. `log` lists what it was asked and what it sent. */
export async function host(folder) {
  const files = sirv(folder, { dev: true, etag: true });
  const log = [];
  const server = createServer((request, response) => {
    const entry = { method: request.method, url: request.url, bytes: 0 };
    log.push(entry);
    response.on('pipe', (file) => file.on('data', (chunk) => (entry.bytes += chunk.length)));
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, log, close };
}

const scratch = mkdtempSync(path.join(tmpdir(), 'sparseye-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export function scratchFolder() {
  return mkdtempSync(scratch + path.sep);
}
