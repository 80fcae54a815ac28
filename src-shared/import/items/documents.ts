import { isObject, listIn } from '../../files/json'
import { say } from '../../locales/message'
import { Refusal } from '../../refusal'
import type { Candidate } from '../candidate'
import { entryName } from '../documents'
import { isFolderRecord } from '../foundry/foundry'
import { catalogueReader } from './catalogue'
import { foundryItemOf, foundryReaders } from './foundry'

export interface ListedItems {
  candidates: Candidate[]
  /** The type of each Foundry item that is no weapon, armour, talent or power. */
  otherTypes: string[]
}

/** An Adventure keeps its items beside its actors. An exported compendium has them under `items`. */
function unpacked(document: unknown): unknown[] {
  if (!isObject(document) || 'system' in document || 'data' in document || !Array.isArray(document.items))
    return [document]
  if (document.type === 'Item') return listIn(document.items)
  return Array.isArray(document.actors) ? [...listIn(document.actors), ...listIn(document.items)] : [document]
}

/** Takes the items out of a list of JSON documents. */
export function takeItems(all: unknown[]): { items: ListedItems; others: unknown[] } {
  const documents = all.flatMap(unpacked)
  const foundry = documents.map(foundryItemOf)
  const readerOf = foundryReaders(foundry.filter((item) => item !== undefined))
  const [items, others]: [ListedItems, unknown[]] = [{ candidates: [], otherTypes: [] }, []]
  for (const [index, document] of documents.entries()) {
    const item = foundry[index]
    const read = item ? readerOf(item) : catalogueReader(document)
    if (read) items.candidates.push({ entry: entryName(document, index), read })
    else if (item) items.otherTypes.push(item.type)
    else others.push(document)
  }
  return { items, others }
}

/** For what stands among items and is neither an item nor a creature. */
export function strays(documents: unknown[]): Candidate[] {
  const read = (): never => {
    throw new Refusal(say('armoury.not-an-item'))
  }
  return documents.flatMap((each, index) =>
    isFolderRecord(each) ? [] : { entry: entryName(each, index), read },
  )
}
