// Writes the declarations of `xwing-referee/engine`. They name only the API's types, so each file is taken alone.
import { readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';

for (const name of ['index', 'refusal', 'types']) {
  const { outputText, diagnostics } = ts.transpileDeclaration(readFileSync(`src/library/${name}.ts`, 'utf8'), {});
  if (diagnostics.length > 0) throw new Error(ts.flattenDiagnosticMessageText(diagnostics[0].messageText, '\n'));
  writeFileSync(`dist/library/${name}.d.ts`, outputText);
}
