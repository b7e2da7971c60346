// Calls TypeScript's compiler once for each request, in this one Node. LoadedCompiler.swift describes the files.
const { existsSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const { dirname } = require('node:path');

const ts = require(process.argv[2]);
const requests = process.cwd();
// Reading the libraries' declarations takes most of a compilation. TypeScript's own editor service shares them too.
const declarations = new Map();

function compiles(words) {
  const { options, fileNames, errors } = ts.parseCommandLine(words);
  const folder = dirname(fileNames[0]);
  // Packages of types are looked for above the working folder.
  process.chdir(folder);
  const host = ts.createCompilerHost(options);
  const read = host.getSourceFile;
  host.getSourceFile = (name, format, ...others) => {
    if (name.startsWith(`${folder}/`)) return read(name, format, ...others);
    const key = JSON.stringify([name, format, options]);
    if (!declarations.has(key)) declarations.set(key, read(name, format, ...others));
    return declarations.get(key);
  };
  const program = ts.createProgram(fileNames, options, host);
  if (errors.length || ts.getPreEmitDiagnostics(program).length) return false;
  const { emitSkipped, diagnostics } = program.emit();
  return !emitSkipped && !diagnostics.length;
}

for (let turn = 0; existsSync(`${requests}/${turn}.arguments`); turn++) {
  const words = readFileSync(`${requests}/${turn}.arguments`, 'utf8').split('\0');
  writeFileSync(`${requests}/draft`, compiles(words) ? '0\n' : '1\n');
  renameSync(`${requests}/draft`, `${requests}/${turn}.result`);
}
