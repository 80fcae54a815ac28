import { runCli } from '../../src-main/cli/cli'

/** `muster check`, run in this process. */
export async function musterCheck(folder) {
  const output = { stdout: '', stderr: '' }
  const status = await runCli(['check', folder], {
    language: 'en',
    out: (text) => (output.stdout += text),
    error: (text) => (output.stderr += text),
  })
  return { status, ...output }
}
