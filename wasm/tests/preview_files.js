// For cross-checks/test_images.py. Takes MAX_SIDE FILE..., and prints a line of JSON for each file.
import { Buffer } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { argv, stdout } from 'node:process';
import { preview } from 'sparseye';

const [maxSide, ...files] = argv.slice(2);
for (const file of files) {
  const outcome = await preview(await readFile(file), { maxSide: Number(maxSide) }).then(
    ({ data, width, height }) => ({ width, height, rgba: Buffer.from(data).toString('base64') }),
    ({ code, message }) => ({ code, message }),
  );
  stdout.write(`${JSON.stringify(outcome)}\n`);
}
