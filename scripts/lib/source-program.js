import ts from 'typescript';

let cached;

/** The library's source files, with a type checker for them. */
export function sourceProgram() {
  if (!cached) {
    const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
    const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
    const program = ts.createProgram(fileNames, options);
    cached = { checker: program.getTypeChecker(), files: fileNames.map((name) => program.getSourceFile(name)) };
  }
  return cached;
}
