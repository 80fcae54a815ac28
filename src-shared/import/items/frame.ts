import type { Item } from '../../armoury/item'
import { lineIn, type JsonObject } from '../../files/json'
import { readCount } from '../fields/values'

export type ItemFrame = Pick<Item, 'id' | 'name' | 'book' | 'page' | 'cost' | 'notes'>

/** What an item of any kind has. A page or a cost that is no number joins the `prose` in its notes. */
export function frameOf(id: string, name: string, fields: JsonObject, prose: string[]): ItemFrame {
  const [book, page, cost] = [
    lineIn(fields.book) || lineIn(fields.source),
    readCount(fields.page),
    readCount(fields.cost),
  ]
  const unread = Object.entries({ page, cost }).flatMap(([key, value]) =>
    value === undefined && lineIn(fields[key]) ? `${key}: ${lineIn(fields[key])}` : [],
  )
  const notes = [...prose, ...unread].filter(Boolean).join('\n')
  return {
    id,
    name,
    ...(book && { book }),
    ...(page && { page }),
    ...(cost && { cost }),
    ...(notes && { notes }),
  }
}
