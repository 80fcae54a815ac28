import type { JsonObject } from '../../../files/json'
import type { Note } from '../candidate'

export const isListedThreat = (_document: JsonObject): boolean => false
export const readListedThreat = (_document: JsonObject, _note: Note): unknown => null
