import { join } from 'node:path'
import { ESLint } from 'eslint'
import ts from 'typescript-eslint'

// Without the rules that need types, which would first load the whole program.
const eslint = new ESLint({
  cwd: join(import.meta.dirname, '../..'),
  overrideConfig: ts.configs.disableTypeChecked,
})

/** The rules that `text` would break if it stood at `filePath`. */
export async function complaints(filePath, text) {
  const [{ messages }] = await eslint.lintText(text, { filePath })
  return messages.map(({ ruleId, message }) => ruleId ?? message)
}
