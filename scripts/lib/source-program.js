import ts from 'typescript';

let cached;

/** The library's source files, with a type checker for them. */
export function sourceProgram() {
  if (!cached) {
    const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
    const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
    const program = ts.createProgram(fileNames, options);
    cached = { program, checker: program.getTypeChecker() };
  }
  return cached;
}

export function emitDeclarations() {
  const { diagnostics } = sourceProgram().program.emit();
  if (diagnostics.length)
    throw new Error(
      diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')).join('\n'),
    );
}
