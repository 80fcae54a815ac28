import { boundCreatures } from '@shared/bestiary/library'
import { describeProblem, type Pack, type Problem } from '@shared/bestiary/pack'
import { countAbilities, reportAbilities, sayShare } from '@shared/import/ability-report'
import { groupBy } from '@shared/lists'
import { say, type Text } from '@shared/locales/message'
import { translate } from '@shared/locales/translate'
import { STATUSES, type Status } from '@shared/rules/abilities/ability'
import type { Creature } from '@shared/rules/games'

/** What a command prints of the pack that it has read. */
export interface Report {
  /** Always in English, so that the output does not depend on the machine. */
  json(pack: Pack): unknown
  /** For stderr, beside the JSON. */
  warnings(pack: Pack): Text[]
  summary(pack: Pack): Text[]
}

// A pack keeps its vehicles among its creatures. The command line has always meant only creatures by that word.
export const creaturesOf = ({ creatures }: Pack): Creature[] => creatures.filter(({ vehicle }) => !vehicle)
const vehiclesOf = ({ creatures }: Pack): Creature[] => creatures.filter(({ vehicle }) => vehicle)
const nameLine = ({ name }: Creature): string => `  ${name}`

export const IMPORT: Report = {
  json: (pack) => ({
    ...pack,
    creatures: creaturesOf(pack),
    ...(vehiclesOf(pack).length > 0 && { vehicles: vehiclesOf(pack) }),
    problems: pack.problems.map((problem) => ({ ...problem, message: translate('en', problem.reason) })),
  }),
  warnings(pack) {
    const errors = errorsOf(pack)
    const n = pack.problems.length - errors.length
    return [...errors, ...(n > 0 ? [say('cli.notes', { n })] : [])]
  },
  summary: (pack) => [
    titleOf(pack),
    ...creaturesOf(pack).map(nameLine),
    ...(vehiclesOf(pack).length > 0 ? [say('import.vehicles.count', { n: vehiclesOf(pack).length })] : []),
    ...vehiclesOf(pack).map(nameLine),
    ...(pack.items ? [say('armoury.count', { n: pack.items.length })] : []),
    ...pack.problems.map(problemLine),
  ],
}

export const ABILITIES: Report = {
  json: (pack) => ({
    abilities: boundCreatures(pack).flatMap((creature) =>
      reportAbilities(creature).map(({ name, status, does }) => ({
        creature: creature.name,
        name: translate('en', name),
        status,
        does: translate('en', does()),
      })),
    ),
  }),
  warnings: errorsOf,
  summary(pack) {
    const counts = countAbilities(boundCreatures(pack))
    const share = sayShare(counts)
    return [
      titleOf(pack),
      ...(share ? [share] : []),
      ...STATUSES.flatMap((status) => [
        say('ability-report.count', { status: say(`ability-status.${status}`), n: counts[status] }),
        ...(status === 'prompted' || status === 'shown' ? namesWith(status, pack) : []),
      ]),
      ...errorsOf(pack),
    ]
  },
}

/** The commonest first. */
function namesWith(status: Status, pack: Pack): Text[] {
  const abilities = boundCreatures(pack)
    .flatMap(reportAbilities)
    .filter((each) => each.status === status)
  return groupBy(abilities, ({ name }) => JSON.stringify(name))
    .toSorted((a, b) => b.length - a.length)
    .map((namesakes) => say('ability-report.line', { name: namesakes[0].name, n: namesakes.length }))
}

function titleOf(pack: Pack): Text {
  return say('import.summary', { name: pack.name, n: creaturesOf(pack).length })
}

/** What was left out. */
function errorsOf({ problems }: Pack): Text[] {
  return problems.filter(({ severity }) => severity === 'error').map(problemLine)
}

function problemLine(problem: Problem): Text {
  return say(`cli.${problem.severity}`, { problem: describeProblem(problem) })
}
