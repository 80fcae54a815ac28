import { dirname, normalize } from 'node:path'
import ts from 'typescript'
import { parser } from 'typescript-eslint'

// typescript-eslint is given only the script of a .vue file, mistakes that for an edit, and rebuilds its program for
// every such file: over a minute in all. This parser gives it one program that already holds all the scripts.

/** @type {(code: string, options: object) => unknown} */
const parseForESLint = parser.parseForESLint

const SCRIPT = /<script[^>]*>(.*?)<\/script>/s

/** @type {Map<string, ts.SourceFile>} */
const sources = new Map()
/** @type {ts.Program | undefined} */
let program

/**
 * @param {string} code
 * @param {{ project?: string | false, filePath: string }} options
 */
function parse(code, options) {
  const { project, filePath } = options
  if (!project) return parseForESLint(code, options)
  program ??= createProgram(project)
  // In an editor, the text may differ from the file's.
  if (program.getSourceFile(filePath)?.text !== code) {
    remember(filePath, code)
    program = createProgram(project)
  }
  return parseForESLint(code, { ...options, project: false, programs: [program] })
}

/** @type {(path: string, text: string) => ts.SourceFile} */
function remember(path, text) {
  const source = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true)
  sources.set(normalize(path), source)
  return source
}

/** @param {string} project the path of a tsconfig */
function createProgram(project) {
  const { config } = ts.readConfigFile(project, ts.sys.readFile)
  const vue = { extension: 'vue', isMixedContent: false, scriptKind: ts.ScriptKind.Deferred }
  const parsed = ts.parseJsonConfigFileContent(config, ts.sys, dirname(project), {}, project, [], [vue])
  const options = { ...parsed.options, allowNonTsExtensions: true }
  const host = ts.createCompilerHost(options)
  host.getSourceFile = (path) => sources.get(normalize(path)) ?? remember(path, scriptIn(path))
  return ts.createProgram(parsed.fileNames, options, host, program)
}

/** @param {string} path */
function scriptIn(path) {
  const text = ts.sys.readFile(path) ?? ''
  return path.endsWith('.vue') ? (SCRIPT.exec(text)?.[1] ?? '') : text
}

export const typedParser = { meta: { name: 'typed-parser' }, parseForESLint: parse }
