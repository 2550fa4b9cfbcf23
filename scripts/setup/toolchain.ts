import path from 'node:path';
import { conda, condaEnvironment, condaProgram } from './conda.ts';
import { debianPrefix, hasApt } from './debian.ts';
import { type Environment, pathWith } from './shell.ts';

export interface Toolchain {
  /** The command that configures a build, less its folders. */
  configure: [string, ...string[]];
  env: Environment;
}

/** libtiff and its codecs. Debian and Ubuntu name the JPEG package differently, so apt is given a pattern. */
const tiffPackages = ['libtiff-dev', '^libjpeg(62-turbo|-turbo8)-dev$', 'libdeflate-dev', 'zlib1g-dev'];

/** CMake's arguments and the folders for PATH that every target shares. Each of `extras` is a set of apt's packages. */
async function buildTools(...extras: string[][]): Promise<{ args: string[]; bins: string[] }> {
  // An emsdk user needs no conda: CMake is then their own, and it downloads the libraries.
  const pinned = conda || !process.env.EMSDK ? [await condaEnvironment('build')] : [];
  const packages = hasApt ? [['libstb-dev', 'libcsv-dev', 'opencv-data'], ...extras] : [];
  const debian = await Promise.all(packages.map(debianPrefix));
  const prefixes = [...pinned, ...debian].join(';');
  return {
    args: [
      ...(pinned.length ? ['-GNinja'] : []),
      `-DCMAKE_PREFIX_PATH=${prefixes}`,
      `-DCMAKE_FIND_ROOT_PATH=${prefixes}`,
    ],
    bins: pinned.map((prefix) => path.join(prefix, 'bin')),
  };
}

export async function nativeToolchain(): Promise<Toolchain> {
  const { args, bins } = await buildTools(tiffPackages, ['libwebp-dev', 'libutf8proc-dev']);
  const compilers = [
    `-DCMAKE_C_COMPILER=${await condaProgram('compiler', 'cc')}`,
    `-DCMAKE_CXX_COMPILER=${await condaProgram('compiler', 'c++')}`,
  ];
  return { configure: ['cmake', ...args, ...compilers], env: { PATH: pathWith(...bins) } };
}

/** The native toolchain under ASan and UBSan. */
export async function sanitizedToolchain(): Promise<Toolchain> {
  const { configure, env } = await nativeToolchain();
  const flags = [
    '-O1 -g1 -DNDEBUG -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all',
    // On Eigen these checks multiply the build's time, and ASan sees the faults that they would.
    '-fno-sanitize=null,alignment,vptr,object-size,pointer-overflow',
  ];
  return { configure: [...configure, '-DCMAKE_BUILD_TYPE=Sanitized', `-DCMAKE_CXX_FLAGS=${flags.join(' ')}`], env };
}

export async function wasmToolchain(): Promise<Toolchain> {
  const { args, bins } = await buildTools();
  if (process.env.EMSDK) return { configure: ['emcmake', 'cmake', ...args], env: { PATH: pathWith(...bins) } };

  const emcmake = await condaProgram('emscripten', 'emcmake');
  return {
    configure: [emcmake, 'cmake', ...args],
    env: { PATH: pathWith(...bins, path.dirname(emcmake)), EM_BINARYEN_ROOT: await condaEnvironment('binaryen') },
  };
}
