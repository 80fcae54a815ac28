import builtIn from '../../../../resources/tables/d100-warp.json'
import { lazy } from '../../../lazy'
import { keysOf, tableOf } from '../../../lists'
import type { Options } from '../options'
import { rowsSchema, type Row } from '../tables/rows'

const PHENOMENA = tableOf(keysOf(builtIn.phenomena), (book) =>
  lazy(() => rowsSchema.parse(builtIn.phenomena[book])),
)
const PERILS = tableOf(keysOf(builtIn.perils), (book) => lazy(() => rowsSchema.parse(builtIn.perils[book])))

export function phenomenaOf({ phenomenaTable, phenomena, family }: Options): Row[] {
  return phenomenaTable ?? PHENOMENA[phenomena === 'family' ? family : phenomena]()
}

export function perilsOf({ perilsTable, perils, family }: Options): Row[] {
  return perilsTable ?? PERILS[perils === 'family' ? family : perils]()
}
